#pragma once

#include "core/gltf/Document.h"

namespace tilescope::gltf {

/// Turns accessors into validated attributes, without copying where the file's bytes can be used as they are.
class Accessors {
public:
    explicit Accessors(Document& document) : m_document(document) {}

    /// Throws a Failure.
    const Attribute& operator[](int index);
    /// What the accessor says about reading its numbers, applied to numbers that Draco supplied.
    Attribute interpreted(Attribute stored, int index) const;

private:
    Attribute read(int index);
    Attribute withSparseValues(const Attribute& base, const tinygltf::Accessor& accessor);

    Document& m_document;
    std::map<int, Attribute> m_read;
};

/// The elements of an attribute as vectors of floats.
template <typename Vector>
std::vector<Vector> elementsOf(const Attribute& attribute)
{
    std::vector<Vector> elements(attribute.count);
    for (size_t index = 0; index < elements.size(); ++index)
        elements[index] = Vector(attribute.at(index));
    return elements;
}

} // namespace tilescope::gltf
