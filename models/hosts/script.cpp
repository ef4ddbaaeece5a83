#include "models/hosts/script.h"

#include "models/base/tr.h"
#include "models/platform/child_process.h"
#include "models/platform/file_names.h"
#include "models/text/shell_words.h"

#include <QFile>
#include <QRandomGenerator>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

constexpr qint64 kInputPieceBytes = 1 << 20;

bool sendFile(ChildProcess& shell, const Script& script) {
    QFile file(script.inputFile);
    bool isSent = file.open(QIODevice::ReadOnly);
    while (isSent && !file.atEnd()) {
        const QByteArray piece = file.read(kInputPieceBytes);
        isSent = !piece.isEmpty() && shell.exchange(piece, [] { return true; }, script.patience);
    }
    return isSent;
}

} // namespace

Result<QString> ScriptOutput::text() const {
    if (status != 0) {
        return failure(errors.isEmpty() ? Tr::tr("A command ended with status %1.").arg(status) : errors);
    }
    return decodeFileName(out);
}

Script& Script::include(const QString& resource) {
    text += bundledText(resource);
    return *this;
}

Script& Script::call(const QStringList& words) {
    text += joinWords(words) + u'\n';
    return *this;
}

Result<ScriptOutput> runInShell(ChildProcess& shell, const Script& script) {
    const QByteArray mark = randomMark();
    // The shell has read all of the script before it prints the mark, so none of it runs if the link drops
    // halfway, and whatever is sent after the mark is left for the script to read.
    const QByteArray wrapped = "sw_main() {\n:\n" + encodeFileName(script.text) + "\n}\nprintf " + mark +
                               "; printf " + mark + " >&2; (sw_main); printf " + mark + "%03d $?; exit\n";
    QByteArray& output = shell.output();
    if (shell.exchange(wrapped, [&] { return output.contains(mark); }, script.patience)) {
        output.remove(0, output.indexOf(mark) + mark.size());
        if (script.inputFile.isEmpty() || sendFile(shell, script) || output.contains(mark)) {
            shell.closeInput();
            shell.exchange({}, [] { return false; }, script.patience);
        }
    }
    const qsizetype end = output.lastIndexOf(mark);
    const bool hasEnded = end >= 0 && end + mark.size() + 3 <= output.size();
    if (!hasEnded) {
        shell.kill();
    }
    shell.finish();
    const QString errors = shell.errors().section(QString::fromLatin1(mark), -1).trimmed();
    if (!hasEnded) {
        return failure(errors.isEmpty() ? Tr::tr("No answer came.") : errors);
    }
    return ScriptOutput{output.mid(end + mark.size(), 3).toInt(), output.first(end), errors};
}

QByteArray randomMark() {
    return 'z' + QByteArray::number(QRandomGenerator::system()->generate64(), 36);
}

QString bundledText(const QString& resource) {
    QFile file(u":/"_s + resource);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

} // namespace stepwatch
