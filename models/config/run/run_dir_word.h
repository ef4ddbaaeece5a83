#pragma once

#include <QString>

namespace stepwatch {

/// Puts `folder` in place of each `{run_dir}`. A `{{run_dir}}` stands for the text `{run_dir}` itself.
QString withRunDirFilledIn(const QString& word, const QString& folder);

/// What withRunDirFilledIn turns back into `word`, whatever the folder.
QString withRunDirWordEscaped(QString word);

} // namespace stepwatch
