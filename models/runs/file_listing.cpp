#include "models/runs/file_listing.h"

#include "models/base/paths.h"

#include <QLocale>

#include <algorithm>
#include <map>
#include <span>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

/// Of unread files. More are folded into one line.
constexpr std::size_t kMostAlikeApart = 5;
constexpr std::size_t kMostLinesForAReason = 30;
constexpr qsizetype kMostNamedColumns = 6;

QStringList columnsWith(const FileReport& report, ColumnRole role) {
    QStringList names;
    for (const FileReport::Column& column : report.columns) {
        if (column.role == role) {
            names << column.name;
        }
    }
    return names;
}

QString quotedColumns(const QStringList& names) {
    return u'“' + names.mid(0, kMostNamedColumns).join(u"”, “") +
           (names.size() > kMostNamedColumns ? u"”…"_s : u"”"_s);
}

/// The same for files that belong together, as the parts of a dataset or the logs of a sweep do.
QString likenessOfFile(const FileReport& report) {
    const bool isRead = report.reason.isEmpty();
    QStringList parts{isRead ? paths::name(report.path) : QString()};
    for (const FileReport::Column& column : report.columns) {
        if (!isRead || column.role != ColumnRole::Metric) {
            parts << column.name << QString::number(static_cast<int>(column.role));
        }
    }
    return parts.join(u'\n');
}

ListedFiles foldedFiles(std::span<const FileReport* const> reports) {
    const FileReport& first = *reports.front();
    ListedFiles files{first, 0, first.fileCount > 1 ? first.path : paths::parent(first.path)};
    const QString name = paths::name(first.path);
    for (const FileReport* report : reports) {
        files.count += report->fileCount;
        files.shareTheirName = files.shareTheirName && paths::name(report->path) == name;
        while (!paths::isWithin(report->path, files.folder) && paths::parent(files.folder) != files.folder) {
            files.folder = paths::parent(files.folder);
        }
    }
    return files;
}

} // namespace

QStringList ListedFiles::unreadColumns() const {
    return areRead() ? columnsWith(report, ColumnRole::Unread) : QStringList();
}

QString ListedFiles::choiceKey() const {
    return count == 1 ? report.path : shareTheirName ? keyOfNamesakes(report.path) : folder;
}

QString ListedFiles::title(const QStringList& roots) const {
    const QString& path = report.fileCount > 1 ? folder : report.path;
    const auto root =
        std::ranges::find_if(roots, [&path](const QString& each) { return paths::isWithin(path, each); });
    const QString shown = root == roots.end() ? path
                          : *root == path     ? paths::name(path)
                                              : paths::relative(path, *root);
    return count == 1 ? shown
                      : (report.fileCount > 1 ? tr("%1 files in %2") : tr("%1 files such as %2"))
                            .arg(QLocale().toString(count), shown);
}

QString ListedFiles::outcome() const {
    if (!areRead()) {
        return tr("not read: %1").arg(report.reason);
    }
    const QStringList steps = columnsWith(report, ColumnRole::Step);
    QStringList parts{steps.isEmpty() ? tr("read row by row") : tr("read by %1").arg(quotedColumns(steps))};
    if (const QStringList runs = columnsWith(report, ColumnRole::Runs); !runs.isEmpty()) {
        parts << tr("a run for each %1").arg(quotedColumns(runs));
    }
    QStringList texts;
    QStringList leftOut;
    for (const FileReport::Column& column : report.columns) {
        if (column.role == ColumnRole::Unread) {
            (column.hasNumbers ? leftOut : texts) << column.name;
        }
    }
    if (!texts.isEmpty()) {
        parts << tr("no numbers in %1").arg(quotedColumns(texts));
    }
    if (!leftOut.isEmpty()) {
        parts << tr("left out: %1").arg(quotedColumns(leftOut));
    }
    return parts.join(u"; ");
}

std::vector<ListedFiles> listFiles(const FileReports& reports) {
    using Group = std::vector<const FileReport*>;
    std::map<QString, std::map<QString, Group>> byReason;
    for (const auto& report : reports) {
        byReason[report->reason][likenessOfFile(*report)].push_back(report.get());
    }
    std::vector<ListedFiles> all;
    for (const auto& [reason, groups] : byReason) {
        Group loose;
        for (const auto& [likeness, alike] : groups) {
            if (alike.size() > kMostAlikeApart || reason.isEmpty()) {
                all.push_back(foldedFiles(alike));
            } else {
                loose.insert(loose.end(), alike.begin(), alike.end());
            }
        }
        const std::size_t length = loose.size() > kMostLinesForAReason ? loose.size() : 1;
        for (std::size_t index = 0; index < loose.size(); index += length) {
            all.push_back(foldedFiles(std::span(loose).subspan(index, length)));
        }
    }
    std::ranges::sort(all, {},
                      [](const ListedFiles& files) { return std::pair(files.areRead(), files.report.path); });
    return all;
}

} // namespace stepwatch
