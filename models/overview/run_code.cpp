#include "models/overview/run_code.h"

#include "models/base/tr.h"
#include "models/launch/run_marker.h"
#include "models/sources/schemes.h"
#include "models/text/secrets.h"

#include <QJsonDocument>
#include <QJsonObject>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

constexpr int kCodeVersion = 1;

void takeGitState(const QString& text, RunCode& code) {
    code.changes = text.split(u'\n', Qt::SkipEmptyParts);
    code.commit = code.changes.isEmpty() ? QString() : code.changes.takeFirst();
    if (code.changes.value(0).startsWith("## "_L1)) {
        code.branch = code.changes.takeFirst().sliced(3).section(u"..."_s, 0, 0);
    }
}

void takePackages(const QString& text, RunCode& code) {
    const QStringList lines = text.split(u'\n', Qt::SkipEmptyParts);
    if (lines.value(0) != u"# stepwatch-packages %1"_s.arg(kCodeVersion)) {
        code.problem =
            lines.isEmpty() ? code.problem : Tr::tr("Its list of packages needs a newer Stepwatch.");
        return;
    }
    code.interpreter = lines.value(1).mid(2);
    for (const QString& line : lines.mid(2)) {
        code.packages.insert(line.section(u"=="_s, 0, 0), line.section(u"=="_s, 1));
    }
}

void takeFiles(const QByteArray& bytes, RunCode& code) {
    const QJsonObject kept = QJsonDocument::fromJson(bytes).object();
    if (const int version = kept["version"_L1].toInt(); version != kCodeVersion) {
        code.problem = version > kCodeVersion ? Tr::tr("Its source files need a newer Stepwatch.")
                       : bytes.isEmpty()      ? code.problem
                                              : Tr::tr("The record of its source files is damaged.");
        return;
    }
    QMap<QString, RunCode::File>& files = code.files.emplace();
    const QJsonObject listed = kept["files"_L1].toObject();
    for (auto file = listed.begin(); file != listed.end(); ++file) {
        const QJsonValue text = file->toObject().value("text"_L1);
        files.insert(file.key(), {file->toObject().value("sha256"_L1).toString(),
                                  text.isString() ? std::optional(text.toString()) : std::nullopt});
    }
}

} // namespace

RunCode readRunCode(const Run& run) {
    constexpr qint64 kMostBytes = 16 << 20;
    RunCode code;
    if (!run.launched) {
        return code;
    }
    // A mirror knows no hidden files.
    const std::shared_ptr<const Source> source = sourceFor(run.location);
    const Result<RunMarker> marker = readRunMarker(*source, run.location);
    if (!marker) {
        code.problem = marker.error().message;
        return code;
    }
    const RunLayout& layout = marker->layout;
    const QStringList paths{layout.gitState(), layout.gitDiff(), layout.packages(), layout.keptSource()};
    std::vector<ByteRange> ranges;
    for (const Entry& entry : source->examine(paths)) {
        ranges.push_back({paths[std::ssize(ranges)], 0, std::min(entry.size, kMostBytes)});
    }
    QByteArrayList contents;
    for (const Result<QByteArray>& bytes : source->read(ranges)) {
        contents << bytes.value_or(QByteArray());
        code.problem =
            bytes || bytes.error().code == Error::Code::NotFound ? code.problem : bytes.error().message;
    }
    takeGitState(QString::fromUtf8(contents[0]), code);
    code.patch = secrets::maskedText(QString::fromUtf8(contents[1])); // older runs have it as it was
    takePackages(QString::fromUtf8(contents[2]), code);
    takeFiles(contents[3], code);
    return code;
}

RunCode readCommit(const Run& run) {
    constexpr qint64 kMostBytes = 4096;
    RunCode code;
    if (run.launched) {
        const std::shared_ptr<const Source> source = sourceFor(run.location);
        const Result<QByteArray> state =
            readRunMarker(*source, run.location).and_then([&source](const RunMarker& marker) {
                return source->readOne({marker.layout.gitState(), 0, kMostBytes});
            });
        takeGitState(QString::fromUtf8(state.value_or(QByteArray())), code);
    }
    return code;
}

} // namespace stepwatch
