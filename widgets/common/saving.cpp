#include "widgets/common/saving.h"

#include "models/base/background.h"
#include "models/base/paths.h"
#include "models/base/tr.h"
#include "widgets/common/dialogs.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QProgressDialog>
#include <QRegularExpression>
#include <QSaveFile>

#include <stop_token>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

/// Empty on success, and nothing if it was cancelled.
std::optional<QString> writeFile(const QString& path, const FallibleWriter& write,
                                 const std::stop_token& stop) {
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly)) {
        const Result<> written = write([&](std::string_view bytes) {
            if (!stop.stop_requested()) {
                file.write(QByteArrayView(bytes).toByteArray());
            }
        });
        if (stop.stop_requested()) {
            return std::nullopt;
        }
        if (!written || file.commit()) {
            return errorMessage(written);
        }
    }
    return Tr::tr("Cannot write %1: %2").arg(path, file.errorString());
}

} // namespace

ByteWriter writerOf(const QByteArray& bytes) {
    return [bytes](const ByteSink& sink) { sink({bytes.data(), static_cast<std::size_t>(bytes.size())}); };
}

void chooseFileNamedAfter(QWidget* owner, const QString& name, const QString& suffix,
                          const std::function<void(const QString& path)>& chosen) {
    static const QRegularExpression unfit(uR"([^\w=-]+)"_s, QRegularExpression::UseUnicodePropertiesOption);
    chooseFileToSave(owner, Tr::tr("Save as %1").arg(suffix.toUpper()),
                     name.left(80).replace(unfit, u"_"_s) + u'.' + suffix, chosen);
}

void saveTo(QWidget* owner, const QString& path, const ByteWriter& write, const Announcer& announce) {
    const auto neverFails = [write](const ByteSink& sink) {
        write(sink);
        return Result<>();
    };
    saveUnlessFailed(owner, path, neverFails, announce);
}

void saveUnlessFailed(QWidget* owner, const QString& path, const FallibleWriter& write,
                      const Announcer& announce) {
    announce(Announcement::ongoing(Tr::tr("Saving %1…").arg(path)));
    const std::stop_source stop;
    QWidget* progress = createWaitDialog(owner, Tr::tr("Saving %1…").arg(paths::name(path)), stop);
    runInBackground(
        owner, [path, write, token = stop.get_token()] { return writeFile(path, write, token); },
        [owner, path, announce, progress](const std::optional<QString>& error) {
            delete progress;
            announce(error && error->isEmpty() ? Tr::tr("Saved %1.").arg(path) : QString());
            if (error && !error->isEmpty()) {
                createMessage(QMessageBox::Warning, Tr::tr("The file was not saved"), *error, owner)->open();
            }
        });
}

void saveAs(QWidget* owner, const QString& name, const QString& suffix, const ByteWriter& write,
            const Announcer& announce) {
    chooseFileNamedAfter(owner, name, suffix,
                         [=](const QString& path) { saveTo(owner, path, write, announce); });
}

void copyToClipboard(QWidget* owner, const QString& mimeType, const ByteWriter& write,
                     const Announcer& announce) {
    const auto gather = [write] {
        QByteArray all;
        write([&all](std::string_view bytes) { all.append(bytes); });
        return all;
    };
    runInBackground(owner, gather, [mimeType, announce](const QByteArray& bytes) {
        auto* data = new QMimeData;
        data->setData(mimeType, bytes);
        if (mimeType.startsWith(u"text/") || mimeType.endsWith(u"+xml")) {
            data->setData(u"text/plain"_s, bytes);
        }
        QGuiApplication::clipboard()->setMimeData(data);
        announce(Tr::tr("Copied."));
    });
}

} // namespace stepwatch
