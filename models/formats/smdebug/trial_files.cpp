#include "models/formats/smdebug/trial_files.h"

#include "models/base/paths.h"
#include "models/formats/events/event_payloads.h"
#include "models/formats/events/step_index.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace stepwatch {

namespace {

using namespace Qt::StringLiterals;

constexpr qint64 kLargestFile = qint64{64} << 20;

/// The paths of the entries whose names match.
QStringList listMatching(const Source& source, const QStringList& folders,
                         const QRegularExpression& pattern) {
    QStringList found;
    for (qsizetype index = 0; const Result<Listing>& listing : source.list(folders)) {
        for (const Entry& entry : listing.value_or(Listing())) {
            if (entry.name.contains(pattern)) {
                found << paths::join(folders[index], entry.name);
            }
        }
        ++index;
    }
    return found;
}

std::vector<QJsonObject> readObjects(const Source& source, const QStringList& files) {
    std::vector<ByteRange> ranges;
    for (const Entry& entry : source.examine(files)) {
        ranges.push_back({files[std::ssize(ranges)], 0, std::min(entry.size, kLargestFile)});
    }
    std::vector<QJsonObject> objects;
    for (const Result<QByteArray>& bytes : source.read(ranges)) {
        objects.push_back(QJsonDocument::fromJson(bytes.value_or(QByteArray())).object());
    }
    return objects;
}

StepIndex indexOf(const QString& file, const QJsonObject& object) {
    const QString stem = paths::name(file).chopped(5);
    const QString digits = stem.section(u'_', 0, 0);
    const QJsonValue meta = object["meta"_L1];
    const qint64 trialStep = digits.toLongLong();
    StepIndex index{modeNamed(meta["mode"_L1].toString()), trainStepIn(meta).value_or(trialStep),
                    meta["mode_step"_L1].toInteger(), stem.section(u'_', 1)};
    const QString events = u"%1/events/%2/%3.tfevents"_s.arg(file.section(u'/', 0, -4), digits, stem);
    for (const auto& item : object["tensor_payload"_L1].toArray()) {
        const QJsonObject record = item.toObject();
        if (const qint64 offset = record["start_idx"_L1].toInteger(-1),
            length = record["length"_L1].toInteger();
            offset >= 0 && length > 0 && offset < (qint64{1} << 50) && length < kLargestFile) {
            index.records.insert(
                record["tensorname"_L1].toString(),
                {trialStep, index.modeStep, 0, events, offset, length, 0, kEventPayloadReader.id()});
        }
    }
    for (const auto& item : object["shape_payload"_L1].toArray()) {
        const QJsonObject record = item.toObject();
        TensorShape shape;
        for (const auto& size : record["shape"_L1].toArray()) {
            shape.push_back(size.toInteger());
        }
        index.shapes.emplace_back(record["tensorname"_L1].toString(), std::move(shape));
    }
    return index;
}

} // namespace

TrialCollections readCollections(const Source& source, const QString& trial) {
    static const QRegularExpression name(uR"(_collections\.json\z)"_s);
    const QStringList files = listMatching(source, {paths::join(trial, u"collections/000000000"_s)}, name);
    const auto isGeneral = [](const QString& collection) {
        return collection.isEmpty() || collection == "all"_L1 || collection == "default"_L1;
    };
    TrialCollections collections;
    for (const QJsonObject& file : readObjects(source, files.mid(0, 1))) { // all workers have the same
        const QJsonObject all = file["collections"_L1].toObject();
        for (const QString& title : all.keys()) {
            const QJsonValue saved = all[title]["reduction_config"_L1];
            const bool isFixed = (title == "weights"_L1 || title == "biases"_L1 || title == "gradients"_L1) &&
                                 !saved["reductions"_L1].toString().isEmpty();
            collections.hasShapesByStep |= saved["save_shape"_L1].toBool() && !isFixed;
            for (const auto& tensor : all[title]["tensor_names"_L1].toArray()) {
                if (QString& known = collections.byTensor[tensor.toString()];
                    isGeneral(known) && !isGeneral(title)) {
                    known = title;
                }
            }
        }
    }
    return collections;
}

QString indexFileOf(const QString& trial, const ScalarSeries& series, std::size_t point,
                    const QString& worker) {
    const qint64 step = series.trialStep(point).value_or(series[point].step);
    const QString digits = QString::number(step).rightJustified(12, u'0');
    const auto place = indexPlaceOf(u"%1/events/%2/%2_%3.tfevents"_s.arg(trial, digits, worker));
    return place ? place->file : QString();
}

QStringList listIndexFiles(const Source& source, const QString& trial) {
    static const QRegularExpression folder(uR"(\A\d{9}\z)"_s);
    static const QRegularExpression file(uR"(\A\d{12}_.+\.json\z)"_s);
    return listMatching(source, listMatching(source, {paths::join(trial, u"index"_s)}, folder), file);
}

std::vector<StepIndex> readStepIndexes(const Source& source, const QStringList& files) {
    std::vector<StepIndex> indexes;
    for (const QJsonObject& object : readObjects(source, files)) {
        indexes.push_back(object.isEmpty() ? StepIndex() : indexOf(files[std::ssize(indexes)], object));
    }
    return indexes;
}

std::optional<FirstNan> readFirstNan(const Source& source, const QString& trial) {
    static const QRegularExpression name(uR"(\Afirst_nan_(worker_\d+)\.json\z)"_s);
    const QStringList files = listMatching(source, {trial}, name);
    std::optional<FirstNan> earliest;
    for (qsizetype index = 0; const QJsonObject& file : readObjects(source, files)) {
        const FirstNan caught{trainStepIn(file).value_or(file["step"_L1].toInteger(-1)),
                              {file["first"_L1].toString(),
                               {},
                               modeNamed(file["mode"_L1].toString()),
                               name.match(paths::name(files[index++])).captured(1)}};
        if (file["version"_L1].toInt() > 1) {
            qWarning("%s needs a newer Stepwatch", qUtf8Printable(files[index - 1]));
        }
        if (file["version"_L1].toInt() == 1 && caught.step >= 0 && !caught.key.tag.isEmpty() &&
            (!earliest || caught.step < earliest->step)) {
            earliest = caught;
        }
    }
    return earliest;
}

} // namespace stepwatch
