#include "models/overview/last_lines.h"

#include "models/console/recorded_console.h"
#include "models/console/terminal_text.h"
#include "models/runs/hparams.h"
#include "models/text/secrets.h"

namespace stepwatch {
namespace {

QStringList endOfConsole(const Source& source, const QString& path) {
    constexpr qint64 kEndBytes = 32 << 10;
    const qint64 size = source.examineOne(path).size;
    const qint64 offset = std::max<qint64>(size - kEndBytes, 0);
    TerminalText text(offset);
    QStringList lines = text.feed(source.readOne({path, offset, size - offset}).value_or(QByteArray()));
    lines += text.openLines();
    // The first is cut, and may begin within a secret. A bar that was drawn again since is whole.
    return lines.mid(offset > 0 && lines.size() > 1 ? 1 : 0);
}

} // namespace

QStringList readLastLines(const Run& run, qsizetype most) {
    QStringList lines;
    if (run.launched) {
        lines = endOfConsole(*run.source, run.launched->consolePath);
    } else if (const QStringList& logs = run.data->consoleFiles; !logs.isEmpty()) {
        const RecordedConsole console(run.source, logs);
        lines = console.readAll() ? endOfConsole(console, logs.constLast()) : QStringList();
    }
    lines.removeIf([](const QString& line) { return line.trimmed().isEmpty(); });
    const QString text = secrets::maskedText(lines.join(u'\n'), secretsOf(run));
    lines = text.split(u'\n', Qt::SkipEmptyParts);
    return lines.last(std::min(lines.size(), most));
}

} // namespace stepwatch
