#include "models/formats/payloads/text_kind.h"

#include "models/text/markdown.h"
#include "models/text/secrets.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

Result<PayloadKind::Cells> readTextCells(const Source& source, const PayloadRef& ref) {
    return readMedia(source, ref, kTextKind).map([](const Media& media) {
        return PayloadKind::Cells{shownTextOf(media)};
    });
}

} // namespace

QString shownTextOf(const Media& media) {
    QString text;
    for (qsizetype index = 0; index < media.items.size(); ++index) {
        if (index > 0) {
            text += index % media.columns == 0 ? u'\n' : u'\t';
        }
        text += QString::fromUtf8(std::string_view(media.items[index].cbegin(), media.items[index].cend()));
    }
    return secrets::maskedText(text);
}

QString withLongLinesBroken(const QString& text) {
    constexpr qsizetype kLongestLine = 3000;
    QStringList lines;
    for (QStringView line : QStringView(text).split(u'\n')) {
        while (line.size() > kLongestLine) {
            const qsizetype space = line.first(kLongestLine).lastIndexOf(u' ');
            const qsizetype end =
                space > 0 ? space + 1 : kLongestLine + (line[kLongestLine].isLowSurrogate() ? 1 : 0);
            lines << std::exchange(line, line.sliced(end)).first(end).toString();
        }
        lines << line.toString();
    }
    return lines.join(u'\n');
}

std::optional<QString> shownHtmlOf(const Media& media) {
    constexpr qsizetype kMostBytes = 32'000;
    constexpr qsizetype kMostTags = 4000;
    const bool isTable = media.columns > 1;
    QString html;
    qsizetype bytes = 0;
    for (qsizetype index = 0; index < media.items.size(); ++index) {
        if (bytes += media.items[index].size() + 1; bytes > kMostBytes) {
            return std::nullopt;
        }
        const bool startsRow = index % media.columns == 0;
        html += isTable ? (startsRow ? "<tr><td>"_L1 : "<td>"_L1) : index > 0 ? "<hr>"_L1 : ""_L1;
        html += htmlOfMarkdown(QString::fromUtf8(media.items[index]));
    }
    static const QRegularExpression endlessWord(uR"((?<![^\s>])[^\s<>]{3000})"_s); // which Qt is slow to wrap
    if (html.count(u'<') > kMostTags || html.contains(endlessWord)) {
        return std::nullopt;
    }
    return isTable ? u"<table>"_s + html + u"</table>"_s : html;
}

const PayloadKind kTextKind{
    .name = "texts", .order = 400, .isMedia = true, .columns = {{"text"}}, .readCells = readTextCells};
const PayloadKindRegistration kTextKindRegistration(kTextKind);

} // namespace stepwatch
