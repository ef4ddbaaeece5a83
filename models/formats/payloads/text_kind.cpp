#include "models/formats/payloads/text_kind.h"

#include "models/text/secrets.h"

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

const PayloadKind kTextKind{
    .name = "texts", .order = 400, .isMedia = true, .columns = {"text"}, .readCells = readTextCells};
const PayloadKindRegistration kTextKindRegistration(kTextKind);

} // namespace stepwatch
