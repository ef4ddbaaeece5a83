#include "models/sources/read_error.h"

#include "models/base/tr.h"

namespace stepwatch {
namespace {

Error::Code codeFor(std::errc cause) {
    switch (cause) {
    case std::errc::no_such_file_or_directory:
    case std::errc::not_a_directory:
    case std::errc::too_many_symbolic_link_levels:
        return Error::Code::NotFound;
    case std::errc::operation_canceled:
        return Error::Code::Stopped;
    default:
        return Error::Code::Other;
    }
}

} // namespace

Error cannotRead(const QString& path, const QString& cause, Error::Code code) {
    return {Tr::tr("Cannot read %1: %2").arg(path, cause), code};
}

Error cannotRead(const QString& path, std::errc cause) {
    return cannotRead(path, qt_error_string(static_cast<int>(cause)), codeFor(cause));
}

} // namespace stepwatch
