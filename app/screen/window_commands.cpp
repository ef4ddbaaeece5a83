#include "app/screen/window_commands.h"

#include "app/cli/data_commands.h"
#include "app/cli/language.h"
#include "app/cli/output.h"
#include "app/window/main_window.h"
#include "models/base/tr.h"
#include "models/hosts/ssh_route.h"
#include "models/sources/absolute_path.h"
#include "models/workspace/workspace_file.h"
#include "widgets/common/theme.h"
#include "widgets/common/view_registry.h"

#include <QApplication>
#include <QBuffer>
#include <QFileInfo>
#include <QImageWriter>
#include <QRegularExpression>
#include <QScreen>

using namespace Qt::StringLiterals;

namespace stepwatch::cli {
namespace {

using Kind = Parameter::Kind;

Parameter themeParameter() {
    return {
        Kind::Option, u"--theme"_s, Tr::tr("The colours of the window"), u"NAME"_s, {u"light"_s, u"dark"_s}};
}

Parameter languageParameter() {
    return {Kind::Option,
            u"--language"_s,
            Tr::tr("The language of the window"),
            u"NAME"_s,
            {u"en"_s, u"de"_s, u"zh_CN"_s}};
}

int openWindow(const Arguments& arguments) {
    // Before there is a window, whose texts depend on it.
    const Result<Preferences> preferences = loadPreferences();
    useLanguage(arguments.has(u"--language"_s) ? arguments.value(u"--language"_s)
                                               : preferences.value_or(Preferences()).language);
    theme::apply(theme::Scheme::System);
    SshRoute::askThrough(QCoreApplication::applicationFilePath());
    const QStringList paths = arguments.values(u"PATH"_s) + arguments.values(u"--logdir"_s);
    MainWindow window;
    window.usePreferences(preferences, arguments.value(u"--theme"_s));
    window.start(paths, arguments.has(u"--demo"_s));
    return QApplication::exec();
}

std::optional<QSize> parseSize(const QString& text) {
    constexpr int kLongestSide = 8192;
    const QRegularExpressionMatch match = QRegularExpression(u"^(\\d{1,5})[xX](\\d{1,5})$"_s).match(text);
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    return !size.isEmpty() && std::max(size.width(), size.height()) <= kLongestSide ? std::optional(size)
                                                                                    : std::nullopt;
}

int saveImage(const QImage& image, const QString& path) {
    const QByteArray suffix = QFileInfo(path).suffix().toLower().toUtf8();
    QBuffer encoded;
    QImageWriter writer(&encoded, QImageWriter::supportedImageFormats().contains(suffix) ? suffix : "png");
    return writer.write(image) ? saveOutput(path, encoded.data())
                               : fail(Tr::tr("Cannot write %1: %2").arg(path, writer.errorString()));
}

/// Logs, or a workspace with its logs. False, having said why, if they cannot be read.
bool loadInto(MainWindow& window, const Arguments& arguments) {
    const QString path = absolutePath(arguments.value(u"PATH"_s));
    if (!MainWindow::isWorkspaceFile(path)) {
        return loadPath(window.catalog(), arguments);
    }
    const Result<Workspace> workspace = loadWorkspace(path);
    if (!workspace) {
        fail(workspace.error().message);
        return false;
    }
    window.applyWorkspace(*workspace);
    return applyHints(window.catalog(), arguments, window.catalog().hints()) &&
           finishLoading(window.catalog(), path);
}

int takeScreenshot(const Arguments& arguments) {
    const std::optional<QSize> size = parseSize(arguments.value(u"--size"_s));
    if (!size) {
        return fail(Tr::tr("--size “%1” is not a size such as 1280x720, of at most 8192 a side.")
                        .arg(arguments.value(u"--size"_s)),
                    BadUsage);
    }
    theme::apply(theme::schemeNamed(arguments.value(u"--theme"_s)));
    if (arguments.has(u"--language"_s)) {
        useLanguage(arguments.value(u"--language"_s));
    }
    MainWindow window;
    window.setFixedSize(*size);
    if (!loadInto(window, arguments)) {
        return BadInput;
    }
    window.catalog().setPaused(true);
    if (arguments.has(u"--view"_s)) {
        window.showView(arguments.value(u"--view"_s));
    }
    window.show();
    QApplication::processEvents();
    while (!window.isSettled()) {
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    // A page that has just grown passes its new size up one layout at a time.
    constexpr int kDeepestLayout = 8;
    for (int depth = 0; depth < kDeepestLayout; ++depth) {
        QApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    }
    return saveImage(window.grab().toImage(), arguments.value(u"--out"_s));
}

} // namespace

Command windowCommand() {
    return {{},
            Tr::tr("Set up, launch and watch training runs. With no subcommand, opens the window."),
            {
                {Kind::PositionalList, u"PATH"_s,
                 Tr::tr("Folders of logs, also as host:folder; log files, workspaces, configs or run files")},
                {Kind::OptionList, u"--logdir"_s, Tr::tr("The same, as TensorBoard spells it"), u"PATH"_s},
                {Kind::Flag, u"--demo"_s, Tr::tr("Launch three small trainings and watch them")},
                themeParameter(),
                languageParameter(),
            },
            openWindow,
            Command::Needs::Display};
}

Command screenshotCommand() {
    return {
        u"screenshot"_s,
        Tr::tr("Save a picture of the window once loading is done"),
        {
            {Kind::Positional, u"PATH"_s,
             Tr::tr("A folder of logs, a run folder, one log file or a workspace; elsewhere, host:path or "
                    "s3://bucket/path")},
            patternParameter(),
            columnsParameter(),
            {.kind = Kind::Option,
             .name = u"--out"_s,
             .help = Tr::tr("The image to write"),
             .valueName = u"FILE"_s,
             .required = true},
            {Kind::Option, u"--view"_s,
             Tr::tr("The view to show, in place of Metrics or the workspace's own"), u"NAME"_s, viewNames()},
            {Kind::Option, u"--size"_s, Tr::tr("In pixels"), u"WxH"_s, {}, u"1360x820"_s},
            themeParameter(),
            languageParameter(),
        },
        takeScreenshot,
        Command::Needs::OffscreenWidgets};
}

} // namespace stepwatch::cli
