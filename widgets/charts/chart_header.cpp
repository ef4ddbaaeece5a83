#include "widgets/charts/chart_header.h"

#include "widgets/charts/chart_frame.h"
#include "widgets/common/elision.h"
#include "widgets/common/glyphs.h"
#include "widgets/common/labels.h"
#include "widgets/common/theme.h"

#include <QBoxLayout>
#include <QPainter>
#include <QToolButton>

namespace stepwatch {

ChartHeader::ChartHeader(QWidget* parent) : QWidget(parent), m_reset(new QToolButton) {
    m_reset->setText(tr("Reset zoom"));
    m_reset->setFocusPolicy(Qt::NoFocus);
    m_reset->hide();
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, theme::kLargeGap, 0);
    layout->setSpacing(0);
    layout->addStretch();
    layout->addWidget(m_reset);
    m_enlarge = addButton("enlargeChart", ChartCommand::Enlarge);
    m_menu = addButton("chartMenu", ChartCommand::ShowMenu);
    m_pin = addButton("pinChart", ChartCommand::Pin);
    setFixedHeight(m_reset->sizeHint().height());
    theme::follow(this, [this] { updateButtons(); });
    connect(m_reset, &QToolButton::clicked, this, &ChartHeader::resetClicked);
}

QToolButton* ChartHeader::addButton(const char* name, ChartCommand command) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::NoFocus); // the chart has keys for them
    button->hide();
    layout()->addWidget(button);
    connect(button, &QToolButton::clicked, this, [this, command] { emit commanded(command); });
    return button;
}

void ChartHeader::setContent(const ChartSpec& spec, bool isEnlarged) {
    const QStringList variants = spec.variants();
    if (std::exchange(m_titlesNearby, spec.titlesNearby) != spec.titlesNearby) {
        update();
    }
    if (std::tie(spec.title, variants, spec.isPinned, isEnlarged) !=
        std::tie(m_title, m_variants, m_isPinned, m_isEnlarged)) {
        std::tie(m_title, m_variants, m_isPinned, m_isEnlarged) =
            std::tie(spec.title, variants, spec.isPinned, isEnlarged);
        setToolTip(plainToolTip((QStringList{m_title} + variants).join(u'\n').trimmed()));
        updateButtons();
    }
}

void ChartHeader::setActive(bool isActive) {
    if (std::exchange(m_isActive, isActive) != isActive) {
        updateButtons();
    }
}

void ChartHeader::removeButtons() {
    m_hasButtons = false;
    updateButtons();
}

void ChartHeader::updateButtons() {
    const auto present = [this](QToolButton* button, bool isShown, Glyph glyph, const QString& name) {
        if (isShown) {
            button->setIcon(glyphIcon(glyph, glyph == Glyph::Pinned ? palette().color(QPalette::Highlight)
                                                                    : theme::mutedText(palette())));
            button->setToolTip(name);
            button->setAccessibleName(name);
        }
        button->setVisible(isShown);
    };
    const bool showsAll = m_hasButtons && (m_isActive || m_isEnlarged);
    const bool isPinned = m_isPinned.value_or(false);
    present(m_pin, isPinned || (showsAll && m_isPinned), isPinned ? Glyph::Pinned : Glyph::Pin,
            isPinned ? tr("Unpin") : tr("Pin to the top"));
    present(m_enlarge, showsAll, m_isEnlarged ? Glyph::Shrink : Glyph::Enlarge,
            m_isEnlarged ? tr("Back to all charts") : tr("Enlarge"));
    present(m_menu, showsAll, Glyph::Menu, tr("Copy, save and more"));
    update();
}

void ChartHeader::setZoomed(bool isZoomed) {
    if (m_reset->isHidden() == isZoomed) {
        m_reset->setVisible(isZoomed);
        update();
    }
}

void ChartHeader::paintEvent(QPaintEvent* /*event*/) {
    constexpr int kSampleWidth = 18;
    constexpr int kTextFlags = Qt::AlignVCenter | Qt::TextSingleLine;
    QPainter painter(this);
    QRect free = rect().adjusted(theme::kGap, 0, -theme::kLargeGap, 0);
    for (const QToolButton* button : {m_reset, m_pin, m_enlarge, m_menu}) {
        free.setRight(button->isHidden() ? free.right() : std::min(free.right(), button->x() - theme::kGap));
    }

    const QFont small = theme::font(theme::Type::Small);
    const auto entryWidth = [&](const QString& name) {
        return name.isEmpty() ? 0
                              : kSampleWidth + theme::kSmallGap +
                                    QFontMetrics(small).horizontalAdvance(name) + theme::kGap;
    };
    // The title comes first; the readout names the curves too.
    const int room =
        free.width() - std::min(fontMetrics().horizontalAdvance(m_title), free.width() / 2) - theme::kGap;
    const auto restOf = [this](qsizetype shown) {
        return shown < m_variants.size() ? tr("+%1").arg(m_variants.size() - shown) : QString();
    };
    const auto restWidth = [&](qsizetype shown) {
        return QFontMetrics(small).horizontalAdvance(restOf(shown));
    };
    qsizetype shown = 0;
    int keyWidth = 0;
    while (shown < m_variants.size() &&
           keyWidth + entryWidth(m_variants[shown]) + restWidth(shown + 1) <= room) {
        keyWidth += entryWidth(m_variants[shown++]);
    }
    if (keyWidth > 0) {
        painter.setFont(small);
        const QColor grey = theme::mutedText(palette());
        free.setRight(free.right() - keyWidth - restWidth(shown));
        int left = free.right() + theme::kGap;
        for (qsizetype index = 0; index < shown; left += entryWidth(m_variants[index++])) {
            if (!m_variants[index].isEmpty()) {
                painter.setPen(QPen(shadeOfVariant(grey, index), 1.5, styleOfVariant(index), Qt::FlatCap));
                painter.drawLine(left, height() / 2, left + kSampleWidth, height() / 2);
                painter.setPen(grey);
                painter.drawText(QRect(left + kSampleWidth + theme::kSmallGap, 0, width(), height()),
                                 kTextFlags, m_variants[index]);
            }
        }
        painter.drawText(QRect(left, 0, width(), height()), kTextFlags, restOf(shown));
    }
    painter.setFont(font());
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(
        free, kTextFlags,
        elideAmong(QString(m_title).replace(u'\n', u'↵'), m_titlesNearby, fontMetrics(), free.width()));
}

} // namespace stepwatch
