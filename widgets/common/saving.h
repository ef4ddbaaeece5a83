#pragma once

#include "models/base/result.h"
#include "widgets/common/announcement.h"

#include <QString>

#include <functional>
#include <string_view>

class QWidget;

namespace stepwatch {

using ByteSink = std::function<void(std::string_view)>;
/// Runs on a worker, so it must hold copies.
using ByteWriter = std::function<void(const ByteSink&)>;
/// The same, for content that has yet to be read.
using FallibleWriter = std::function<Result<>(const ByteSink&)>;
using Announcer = std::function<void(const Announcement& message)>;

ByteWriter writerOf(const QByteArray& bytes);

/// Asks for a file. `name` may be any text.
void chooseFileNamedAfter(QWidget* owner, const QString& name, const QString& suffix,
                          const std::function<void(const QString& path)>& chosen);
/// In the background, whole or not at all.
void saveTo(QWidget* owner, const QString& path, const ByteWriter& write, const Announcer& announce);
void saveUnlessFailed(QWidget* owner, const QString& path, const FallibleWriter& write,
                      const Announcer& announce);
/// Both of those.
void saveAs(QWidget* owner, const QString& name, const QString& suffix, const ByteWriter& write,
            const Announcer& announce);
/// Text is also offered as plain text.
void copyToClipboard(QWidget* owner, const QString& mimeType, const ByteWriter& write,
                     const Announcer& announce);

} // namespace stepwatch
