#include "widgets/media/media_card.h"

#include "models/formats/picture.h"
#include "widgets/common/labels.h"
#include "widgets/common/numbers.h"
#include "widgets/common/run_view.h"
#include "widgets/common/saving.h"
#include "widgets/common/theme.h"
#include "widgets/media/picture_grid.h"

#include <QContextMenuEvent>
#include <QFontDatabase>
#include <QMenu>
#include <QMimeDatabase>
#include <QPainter>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QStackedLayout>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

constexpr qsizetype kLongestText = 200'000;

} // namespace

MediaCard::MediaCard(QWidget* parent)
    : QWidget(parent), m_task([this](const Loaded& loaded) { present(loaded); }),
      m_pages(new QStackedLayout(this)), m_note(wrappingLabel()), m_pictures(new PictureGrid) {
    setContentsMargins(0, fontMetrics().height() + theme::kGap, 0, 0);
    m_note->setAlignment(Qt::AlignCenter);
    m_pages->addWidget(m_note);
    m_pages->addWidget(m_pictures);
}

void MediaCard::setContent(const MediaSteps::Lane& lane, const MediaSteps::Position& position) {
    m_name = lane.variant.isEmpty() ? lane.listed.name : lane.listed.name + u" · "_s + lane.variant;
    m_color = colorOfRun(lane.listed, palette());
    m_source = lane.listed.run.source;
    m_kind = lane.kind;
    setAccessibleName(m_name);
    m_pictures->setAccessibleName(m_name);
    const PayloadRef* ref = lane.at(position);
    m_wanted = ref != nullptr ? std::optional(*ref) : std::nullopt;
    if (!m_wanted) {
        m_task.cancel();
        m_shown = m_requested = std::nullopt;
        showNote(tr("Its first is at step %1.").arg(formatCount(lane.entries.front().first.first)));
    }
    request();
    update();
}

void MediaCard::request() {
    const int side = qCeil(std::max(width(), height()) * devicePixelRatioF());
    if (m_wanted && (m_wanted != m_requested || (side > m_loadedSide && m_kind == PayloadKind::Image))) {
        m_requested = m_wanted;
        m_loadedSide = side;
        m_task.restart([source = m_source, ref = *m_wanted, kind = m_kind, side] {
            return load(*source, ref, kind, side);
        });
    }
}

MediaCard::Loaded MediaCard::load(const Source& source, const PayloadRef& ref, PayloadKind kind,
                                  int longestSide) {
    Loaded loaded{readMedia(source, ref, kind)};
    for (const QByteArray& bytes : loaded.media.value_or(Media()).images) {
        const Result<QImage> image = decodePicture(bytes, longestSide);
        if (!image) {
            return {failure(image.error())};
        }
        loaded.images << *image;
    }
    return loaded;
}

void MediaCard::present(const Loaded& loaded) {
    m_shown = m_requested;
    update();
    if (!loaded.media || (m_kind == PayloadKind::Image && loaded.images.isEmpty())) {
        showNote(loaded.media ? tr("No image was logged at this step.") : loaded.media.error().message);
        return;
    }
    m_encoded = loaded.media->images;
    m_pictures->setImages(loaded.images);
    emit shapeChanged(m_kind == PayloadKind::Image ? m_pictures->heightPerWidth() : 0.6);
    if (m_kind == PayloadKind::Image) {
        m_pages->setCurrentWidget(m_pictures);
        return;
    }
    if (m_text == nullptr) {
        m_pages->addWidget(m_text = new QPlainTextEdit);
        m_text->setReadOnly(true);
        m_text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
        m_text->setTabStopDistance(16 * m_text->fontMetrics().averageCharWidth());
    }
    m_text->setAccessibleName(m_name);
    const QString& text = loaded.media->text;
    const int scrolled = m_text->verticalScrollBar()->value();
    m_text->setPlainText(text.size() <= kLongestText
                             ? text
                             : text.left(kLongestText) + u'\n' +
                                   tr("[Cut here. “stepwatch export --what texts” prints it all.]"));
    m_text->verticalScrollBar()->setValue(scrolled);
    m_pages->setCurrentWidget(m_text);
}

void MediaCard::showNote(const QString& note) {
    m_pictures->setImages({});
    m_note->setText(note);
    m_pages->setCurrentWidget(m_note);
}

void MediaCard::resizeEvent(QResizeEvent* /*event*/) {
    request();
}

void MediaCard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    QRect line(theme::kLargeGap, 0, width() - theme::kLargeGap, contentsMargins().top());
    const QString step = m_shown ? tr("step %1").arg(formatCount(m_shown->step)) : QString();
    painter.setPen(theme::mutedText(palette()));
    painter.drawText(line, Qt::AlignVCenter | Qt::AlignRight, step);
    line.setRight(line.right() - fontMetrics().horizontalAdvance(step) - theme::kGap);
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(line, Qt::AlignVCenter,
                     fontMetrics().elidedText(m_name.simplified(), Qt::ElideMiddle, line.width()));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(m_color);
    painter.drawEllipse(QPointF(6, line.height() / 2.0), 5, 5);
}

void MediaCard::contextMenuEvent(QContextMenuEvent* event) {
    const qsizetype index = m_pictures->indexAt(m_pictures->mapFrom(this, event->pos()));
    if (index >= 0) {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        addImageActions(*menu, index);
        menu->popup(event->globalPos());
    }
}

void MediaCard::addImageMenus(QMenu& menu) {
    const QString name = m_name.simplified().replace(u'&', u"&&"_s);
    const qsizetype count = m_pictures->images().size();
    for (qsizetype index = 0; index < count; ++index) {
        addImageActions(*menu.addMenu(count == 1 ? name : u"%1 (%2)"_s.arg(name, formatCount(index + 1))),
                        index);
    }
}

void MediaCard::addImageActions(QMenu& menu, qsizetype index) {
    const ByteWriter write = writerOf(m_encoded[index]);
    const QMimeType type = QMimeDatabase().mimeTypeForData(m_encoded[index]);
    const QString name = u"%1-%2"_s.arg(m_name, QString::number(m_shown->step));
    const auto announce = [this](const QString& message) { emit announced(message); };
    menu.addAction(tr("&Copy the image"), this,
                   [=, this] { copyToClipboard(this, type.name(), write, announce); });
    menu.addAction(tr("&Save the image…"), this,
                   [=, this] { saveAs(this, name, type.preferredSuffix(), write, announce); });
}

} // namespace stepwatch
