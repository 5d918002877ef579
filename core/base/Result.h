#pragma once

#include "core/base/Tr.h"

#include <QString>

#include <exception>
#include <new>
#include <variant>

namespace tilescope {

/// Why something could not be done. Parsers throw it; attempt() turns it into a value at a module's edge.
struct Failure {
    enum class Kind {
        Broken,      ///< The data is wrong or past a limit.
        Missing,     ///< No such file.
        Refused,     ///< The server will not give it, or cannot be trusted.
        Unsupported, ///< Valid data of a kind that Tilescope does not draw.
        Unreachable, ///< The server may answer later.
        Unplaced,    ///< It names no coordinate system, so the user has to.
    };

    QString message; ///< The cause, for users. The caller adds the file's name.
    Kind kind = Kind::Broken;
};

[[noreturn]] void fail(QString message, Failure::Kind kind = Failure::Kind::Broken);

template <typename T>
class [[nodiscard]] Result {
public:
    Result(T value) : m_state(std::move(value)) {}
    Result(Failure failure) : m_state(std::move(failure)) {}

    explicit operator bool() const { return m_state.index() == 0; }
    const Failure& failure() const { return std::get<1>(m_state); }

    /// These throw the failure when there is no value.
    auto& operator*(this auto&& self)
    {
        if (!self)
            fail(self.failure().message, self.failure().kind);
        return std::get<0>(self.m_state);
    }
    auto* operator->(this auto&& self) { return &*self; }

private:
    std::variant<T, Failure> m_state; ///< Clang's tools cannot read a std::expected that holds a std::any.
};

/// The value of a Result that has nothing else to say.
struct Done {};

/// Runs work and returns its value (Done if it has none), or the Failure or library exception that it threw.
template <typename Work, typename Value = std::invoke_result_t<Work>>
Result<std::conditional_t<std::is_void_v<Value>, Done, Value>> attempt(Work&& work)
{
    try {
        if constexpr (std::is_void_v<Value>) {
            work();
            return Done{};
        } else {
            return work();
        }
    } catch (const Failure& failure) {
        return failure;
    } catch (const std::bad_alloc&) {
        return Failure{Tr::tr("there is not enough memory")};
    } catch (const std::exception& error) {
        return Failure{QString::fromUtf8(error.what())};
    }
}

} // namespace tilescope
