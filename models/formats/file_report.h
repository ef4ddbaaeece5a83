#pragma once

#include "models/formats/table_choices.h"

#include <QList>

#include <memory>
#include <vector>

namespace stepwatch {

/// What has become of a table, or of another file that is likely to be a log and gave nothing.
struct FileReport {
    struct Column {
        QString name;
        ColumnRole role = ColumnRole::Metric;
        bool hasNumbers = false;

        bool operator==(const Column&) const = default;
    };

    /// At most half of them are metrics, which leaves room for the others.
    static constexpr qsizetype kMostColumns = 200;

    QString path;
    /// Why it was not read, as a translated clause. Empty if it was.
    QString reason;
    /// Empty for a file that is no table.
    QList<Column> columns;
    /// More than 1 for the files of the folder `path`, which were not even opened.
    qint64 fileCount = 1;

    bool operator==(const FileReport&) const = default;
};

using FileReports = std::vector<std::shared_ptr<const FileReport>>;

} // namespace stepwatch
