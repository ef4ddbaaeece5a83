#pragma once

#include <QString>

#include <tl/expected.hpp>

namespace stepwatch {

/// Why something failed: a code for the program, and a sentence for the person. Code never looks at the
/// sentence, so rewording or translating it changes no behaviour.
struct Error {
    /// A failure gets a code of its own once some caller has to tell it from the rest.
    enum class Code {
        Other,
        NotFound,    ///< the file, folder or job does not exist
        Unreachable, ///< its machine or service cannot be reached now
        TooLarge,    ///< it is past a stated limit, so trying again is of no use
        Stopped,     ///< the caller asked for that through its stop token
    };

    /// Translated. It names the cause and the place.
    QString message;
    Code code = Code::Other;

    /// The same failure, told in other words.
    Error reworded(QString newMessage) const { return {std::move(newMessage), code}; }
    bool operator==(const Error&) const = default;
};

template <class T = void>
using Result = tl::expected<T, Error>;
/// Converts to a failed Result of any type.
using Failure = tl::unexpected<Error>;

inline Failure failure(Error error) {
    return Failure(std::move(error));
}

inline Failure failure(QString message, Error::Code code = Error::Code::Other) {
    return Failure(Error{std::move(message), code});
}

/// Empty if it succeeded.
template <class T>
QString errorMessage(const Result<T>& result) {
    return result ? QString() : result.error().message;
}

} // namespace stepwatch
