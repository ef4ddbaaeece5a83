#include "models/platform/logging.h"

#include <QFile>
#include <QLoggingCategory>

#include <spdlog/async.h>
#include <spdlog/sinks/null_sink.h>
#include <spdlog/sinks/rotating_file_sink.h>
#include <spdlog/spdlog.h>

#include <cstdio>
#include <fcntl.h>

namespace stepwatch {
namespace {

constexpr std::size_t kFileBytes = 2U << 20U;
constexpr std::size_t kOldFiles = 3;
constexpr std::size_t kQueuedLines = 512;

void forwardQtMessage(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
    const bool serious = type == QtCriticalMsg || type == QtFatalMsg;
    if (serious) {
        std::fprintf(stderr, "%s\n", qUtf8Printable(message));
    }
    const auto level = serious                ? spdlog::level::err
                       : type == QtWarningMsg ? spdlog::level::warn
                                              : spdlog::level::info;
    spdlog::default_logger_raw()->log(level, message.toStdString());
}

void logNowhere() {
    spdlog::set_default_logger(
        std::make_shared<spdlog::logger>("off", std::make_shared<spdlog::sinks::null_sink_mt>()));
}

} // namespace

FileLogging::FileLogging(const QString& path) {
    spdlog::file_event_handlers handlers;
    handlers.after_open = [](const spdlog::filename_t& /*name*/, std::FILE* file) {
        fcntl(fileno(file), F_SETFD, FD_CLOEXEC); // launched runs must not inherit the log
    };
    try {
        spdlog::init_thread_pool(kQueuedLines, 1);
        spdlog::set_default_logger(spdlog::rotating_logger_mt<spdlog::async_factory_nonblock>(
            "stepwatch", QFile::encodeName(path).toStdString(), kFileBytes, kOldFiles, false, handlers));
        spdlog::set_pattern("%Y-%m-%d %H:%M:%S.%e %P %l: %v");
        spdlog::flush_on(spdlog::level::info);
        spdlog::set_error_handler([](const std::string& /*message*/) {}); // a full disk must not flood stderr
    } catch (const spdlog::spdlog_ex&) {
        logNowhere();
    }
    qInstallMessageHandler(forwardQtMessage);
}

FileLogging::~FileLogging() {
    // A worker that is still ending must not write its notes to the terminal.
    QLoggingCategory::defaultCategory()->setEnabled(QtInfoMsg, false);
    qInstallMessageHandler(nullptr);
    // Drains the queue but keeps the logger, which such a worker may be using.
    spdlog::details::registry::instance().set_tp(nullptr);
}

} // namespace stepwatch
