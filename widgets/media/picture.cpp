#include "widgets/media/picture.h"

#include "models/base/tr.h"

#include <QBuffer>
#include <QImageReader>

namespace stepwatch {

QImage fittedInto(const QImage& image, int longestSide) {
    return std::max(image.width(), image.height()) > longestSide
               ? image.scaled(longestSide, longestSide, Qt::KeepAspectRatio, Qt::SmoothTransformation)
               : image;
}

Result<QImage> decodePicture(const QByteArray& bytes, int longestSide) {
    for (const char* format : {"png", "jpeg", "gif", "bmp"}) {
        QBuffer buffer;
        buffer.setData(bytes);
        buffer.open(QIODevice::ReadOnly);
        QImageReader reader(&buffer, format);
        reader.setAutoDetectImageFormat(false);
        if (!reader.canRead()) {
            continue;
        }
        const QImage image = reader.read();
        if (image.isNull()) {
            return failure(Tr::tr("The image cannot be decoded: %1.").arg(reader.errorString()));
        }
        return fittedInto(image, longestSide);
    }
    return failure(Tr::tr("The image is not a PNG, JPEG, GIF or BMP."));
}

} // namespace stepwatch
