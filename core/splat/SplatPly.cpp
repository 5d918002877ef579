#include "core/splat/SplatFormats.h"
#include "core/splat/SplatPacker.h"

#include <QHash>

#include <charconv>

namespace tilescope {
namespace {

/// The header of a PLY file, as far as its first element.
struct PlyHeader {
    struct Property {
        NumberType type;
        size_t offset; ///< In a binary record.
    };

    QByteArray format;
    size_t count = 0;
    size_t recordSize = 0;
    std::vector<Property> properties;
    QHash<QByteArray, size_t> columns;
    bool isZUp = false;
    Bytes body;

    explicit PlyHeader(const Bytes& file)
    {
        constexpr size_t longestHeader = 65536;
        const std::string_view text = file.text().substr(0, longestHeader);
        const size_t end = text.find('\n', text.find("end_header"));
        if (end == std::string_view::npos)
            fail(Tr::tr("%1 is missing").arg("end_header"));
        body = file.from(end + 1);
        int elements = 0;
        for (const QByteArray& line : QByteArray(text.data(), qsizetype(end)).split('\n')) {
            const QByteArrayList words = line.simplified().split(' ');
            if (words[0] == "format")
                format = words.value(1);
            else if (words[0] == "comment")
                isZUp |= line.simplified().toLower().endsWith("vertical axis: z");
            else if (words[0] == "element" && ++elements == 1)
                count = words.value(2).toULongLong();
            else if (words[0] == "property" && elements == 1)
                addProperty(words.value(1), words.value(2));
        }
    }

    void addProperty(const QByteArray& typeName, const QByteArray& name)
    {
        static const QHash<QByteArray, NumberType> types{
            {"char", NumberType::Int8},     {"int8", NumberType::Int8},     {"uchar", NumberType::UInt8},
            {"uint8", NumberType::UInt8},   {"short", NumberType::Int16},   {"int16", NumberType::Int16},
            {"ushort", NumberType::UInt16}, {"uint16", NumberType::UInt16}, {"int", NumberType::Int32},
            {"int32", NumberType::Int32},   {"uint", NumberType::UInt32},   {"uint32", NumberType::UInt32},
            {"float", NumberType::Float},   {"float32", NumberType::Float}, {"double", NumberType::Double},
            {"float64", NumberType::Double}};
        if (!types.contains(typeName))
            fail(Tr::tr("%1 cannot be \"%2\"").arg("property", QString::fromUtf8(typeName)));
        columns.insert(name, properties.size());
        properties.push_back({types[typeName], recordSize});
        recordSize += sizeOf(types[typeName]);
    }

    std::vector<size_t> columnsOf(const QByteArrayList& names) const
    {
        std::vector<size_t> found;
        for (const QByteArray& name : names) {
            if (!columns.contains(name))
                fail(Tr::tr("a PLY file that does not hold plain splats (it lacks %1)").arg(QString::fromUtf8(name)),
                     Failure::Kind::Unsupported);
            found.push_back(columns[name]);
        }
        return found;
    }
};

/// Reads the records one by one.
class PlyRecords {
public:
    explicit PlyRecords(const PlyHeader& header)
        : m_header(header), m_rest(header.body.text()), m_isText(header.format == "ascii"),
          m_values(header.properties.size())
    {
        if (!m_isText && header.format != "binary_little_endian")
            fail(Tr::tr("the PLY format \"%1\"").arg(QString::fromUtf8(header.format)), Failure::Kind::Unsupported);
        // In text, a digit and a space for each value, and no space after the very last.
        if (header.count > (m_isText ? (m_rest.size() + 1) / (2 * m_values.size()) : m_rest.size() / header.recordSize))
            fail(Tr::tr("the splats are cut short, or fewer than stated"));
    }

    const std::vector<double>& next()
    {
        for (size_t column = 0; column < m_values.size(); ++column)
            m_values[column] = m_isText ? nextWord() : binaryValue(m_header.properties[column]);
        m_rest.remove_prefix(m_isText ? 0 : m_header.recordSize);
        return m_values;
    }

private:
    double binaryValue(const PlyHeader::Property& property) const
    {
        const char* address = m_rest.data() + property.offset;
        return withNumberType(property.type, [&]<typename T>(T) { return double(loadUnaligned<T>(address)); });
    }

    double nextWord()
    {
        m_rest.remove_prefix(std::min(m_rest.find_first_not_of(" \t\r\n+"), m_rest.size()));
        if (m_rest.empty())
            fail(Tr::tr("the splats are cut short, or fewer than stated"));
        const std::string_view word = m_rest.substr(0, m_rest.find_first_of(" \t\r\n"));
        m_rest.remove_prefix(word.size());
        double value = NAN;
        return std::from_chars(word.begin(), word.end(), value).ptr == word.end() ? value : NAN;
    }

    const PlyHeader& m_header;
    std::string_view m_rest;
    const bool m_isText;
    std::vector<double> m_values;
};

} // namespace

SplatFile decodeSplatPly(const Bytes& file, Problems& problems)
{
    const PlyHeader header(file);
    const std::vector<size_t> position = header.columnsOf({"x", "y", "z"});
    const std::vector<size_t> color = header.columnsOf({"f_dc_0", "f_dc_1", "f_dc_2"});
    const std::vector<size_t> scale = header.columnsOf({"scale_0", "scale_1", "scale_2"});
    const std::vector<size_t> wxyz = header.columnsOf({"rot_0", "rot_1", "rot_2", "rot_3"});
    const size_t opacity = header.columnsOf({"opacity"})[0];
    QByteArrayList restNames;
    while (header.columns.contains("f_rest_" + QByteArray::number(restNames.size())))
        restNames.append("f_rest_" + QByteArray::number(restNames.size()));
    const std::vector<size_t> rest = header.columnsOf(restNames);
    int degree = Splats::highestDegree;
    while (Splats::harmonicsOfDegree(degree) > rest.size())
        --degree;

    PlyRecords records(header);
    SplatPacker packer(header.count, degree);
    PlainSplat splat;
    for (size_t record = 0; record < header.count; ++record) {
        const std::vector<double>& values = records.next();
        const auto triple = [&](const std::vector<size_t>& of) {
            return dvec3(values[of[0]], values[of[1]], values[of[2]]);
        };
        splat.position = triple(position);
        splat.color = triple(color);
        splat.logScale = triple(scale);
        splat.rotation = dvec4(values[wxyz[1]], values[wxyz[2]], values[wxyz[3]], values[wxyz[0]]);
        splat.opacity = float(1 / (1 + std::exp(-values[opacity])));
        // The file has all of red first.
        for (size_t index = 0; index < Splats::harmonicsOfDegree(degree); ++index)
            splat.harmonics[index] = float(values[rest[index % 3 * (rest.size() / 3) + index / 3]]);
        packer.add(splat);
    }
    return {packer.finish(problems), header.isZUp ? dmat3(1) : yDownToZUp};
}

} // namespace tilescope
