#include "models/formats/events/step_index.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

/// Besides its name, the record of a scalar takes about 80 bytes, and a few more for each dimension of 1.
constexpr qint64 kMostScalarBytes = 400;
constexpr qint64 kStepsPerFolder = 1000;

} // namespace

std::optional<qint64> trainStepIn(const QJsonValue& meta) {
    const qint64 step = meta["train_step"_L1].toInteger(-1);
    return step >= 0 ? std::optional(step) : std::nullopt;
}

Mode modeNamed(const QString& name) {
    constexpr std::array kModes{Mode::Train, Mode::Eval, Mode::Predict, Mode::Global};
    const auto* mode = std::ranges::find(kModes, name, modeName);
    return mode == kModes.end() ? Mode::None : *mode;
}

std::optional<IndexPlace> indexPlaceOf(const QString& eventFile) {
    static const QRegularExpression pattern(uR"(\A(.*)/events/(\d{12})/(\2_[^/]+)\.tfevents\z)"_s,
                                            QRegularExpression::DotMatchesEverythingOption);
    const QRegularExpressionMatch match = pattern.match(eventFile);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    const qint64 step = match.captured(2).toLongLong();
    const QString folder = match.captured(1) + u"/index"_s;
    return IndexPlace{folder + u"/%1/"_s.arg(step / kStepsPerFolder, 9, 10, '0'_L1) + match.captured(3) +
                          u".json"_s,
                      folder, step};
}

std::optional<std::vector<IndexedTensor>> largeTensorsIn(const QByteArray& index, qint64 step,
                                                         qint64 fileSize) {
    const QJsonDocument document = QJsonDocument::fromJson(index);
    const QJsonValue meta = document["meta"_L1];
    const Mode mode = modeNamed(meta["mode"_L1].toString());
    if (mode == Mode::None) {
        return std::nullopt;
    }
    std::vector<IndexedTensor> tensors;
    for (const auto& item : document["tensor_payload"_L1].toArray()) {
        const QJsonObject record = item.toObject();
        IndexedTensor tensor{record["tensorname"_L1].toString(),
                             mode,
                             step,
                             meta["mode_step"_L1].toInteger(step),
                             record["start_idx"_L1].toInteger(-1),
                             record["length"_L1].toInteger(),
                             trainStepIn(meta)};
        if (tensor.length > kMostScalarBytes + tensor.name.toUtf8().size()) {
            tensors.push_back(std::move(tensor));
        }
    }
    std::ranges::sort(tensors, {}, &IndexedTensor::offset);
    qint64 end = 0;
    for (const IndexedTensor& tensor : tensors) {
        if (tensor.offset < end || tensor.length > fileSize - tensor.offset) {
            return std::nullopt;
        }
        end = tensor.offset + tensor.length;
    }
    return tensors;
}

} // namespace stepwatch
