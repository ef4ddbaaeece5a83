#pragma once

#include "models/formats/file_report.h"

#include <QCoreApplication>

namespace stepwatch {

/// Files with the same outcome, which are shown as one line.
struct ListedFiles {
    Q_DECLARE_TR_FUNCTIONS(ListedFiles)

public:
    /// Of the first of them.
    FileReport report;
    qint64 count = 1;
    /// The lowest that holds them all.
    QString folder;
    bool shareTheirName = true;

    bool areRead() const { return report.reason.isEmpty(); }
    /// Of a table that is read.
    QStringList unreadColumns() const;
    /// Into TableChoices, for all of them.
    QString choiceKey() const;
    /// `a/data.csv`, or `4,000 files such as a/1.csv`. Paths are relative to a root that holds them.
    QString title(const QStringList& roots) const;
    /// A clause: why they are not read, or how they are.
    QString outcome() const;
};

/// First those that are not read, and then by path.
std::vector<ListedFiles> listFiles(const FileReports& reports);

} // namespace stepwatch
