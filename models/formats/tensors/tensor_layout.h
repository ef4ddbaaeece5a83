#pragma once

#include <QStringList>

#include <vector>

namespace stepwatch {

using TensorShape = std::vector<qint64>;

struct TensorLayout {
    /// numpy's name for it. Empty if only the shape was saved.
    QString type;
    TensorShape shape;
    qint64 size = 0;

    bool operator==(const TensorLayout&) const = default;
};

/// `[16, 2]`
inline QString formatShape(const TensorShape& shape) {
    QStringList sizes;
    for (const qint64 size : shape) {
        sizes << QString::number(size);
    }
    return u'[' + sizes.join(QLatin1StringView(", ")) + u']';
}

} // namespace stepwatch
