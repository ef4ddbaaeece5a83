#include "widgets/editor/fields/problem_view.h"

#include "widgets/common/labels.h"
#include "widgets/common/theme.h"

#include <QBoxLayout>
#include <QPainter>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

constexpr qsizetype kMostBesideField = 4;
constexpr qsizetype kMostInSummary = 100;

/// One elided line that can be clicked.
class SummaryLine : public QAbstractButton {
public:
    SummaryLine() {
        setFocusPolicy(Qt::NoFocus);
        setCursor(Qt::PointingHandCursor);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter(this).drawText(rect(), Qt::AlignVCenter | Qt::TextSingleLine,
                                fontMetrics().elidedText(accessibleName(), Qt::ElideRight, width()));
    }
};

/// The last widget before it at which Tab stops, or itself if there is none.
QWidget* tabStopBefore(QWidget* widget) {
    for (QWidget* each = widget->previousInFocusChain(); each != widget;
         each = each->previousInFocusChain()) {
        if ((each->focusPolicy() & Qt::TabFocus) != 0 && each->focusProxy() == nullptr &&
            each->window() == widget->window()) {
            return each;
        }
    }
    return widget;
}

} // namespace

ProblemView::ProblemView(Style style, QWidget* parent)
    : QWidget(parent), m_style(style), m_rows(new QVBoxLayout(this)) {
    m_rows->setContentsMargins({});
    m_rows->setSpacing(style == Style::Summary ? 0 : 2);
    hide();
    theme::follow(this, [this] { rebuild(); });
}

void ProblemView::setNote(const QString& note) {
    if (std::exchange(m_note, note) != note) {
        rebuild();
    }
}

void ProblemView::setCaution(const QString& caution) {
    m_caution = caution;
    rebuild();
}

void ProblemView::setProblems(Problems problems) {
    std::ranges::stable_partition(problems, &Problem::isError);
    if (std::exchange(m_problems, problems) != problems) {
        rebuild();
    }
}

int ProblemView::summaryRowHeight() const {
    return fontMetrics().height() + theme::kGap;
}

void ProblemView::rebuild() {
    while (const std::unique_ptr<QLayoutItem> item{m_rows->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater(); // its button may be what led here
    }
    if (!m_caution.isEmpty()) {
        addRow(u"☁ "_s + m_caution, palette().color(QPalette::Link));
    }
    const qsizetype most = m_style == Style::Summary ? kMostInSummary : kMostBesideField;
    const qsizetype shown = m_problems.size() > most ? most - 1 : m_problems.size();
    for (const Problem& problem : m_problems.first(shown)) {
        addRow(markOf({problem}) + u' ' + problem.message,
               problem.isError() ? theme::errorColor(palette()) : theme::warningColor(palette()), &problem);
    }
    if (shown < m_problems.size()) {
        addRow(tr("and %1 more").arg(m_problems.size() - shown), theme::mutedText(palette()));
    } else if (m_problems.isEmpty() && !m_note.isEmpty()) {
        addRow(m_note, theme::mutedText(palette()));
    }
    orderFixes();
    setVisible(!m_rows->isEmpty());
}

/// A widget that is made late would otherwise come last in its window.
void ProblemView::orderFixes() {
    QWidget* previous = nullptr;
    for (int row = 0; row < m_rows->count(); ++row) {
        if (auto* button = m_rows->itemAt(row)->widget()->findChild<QToolButton*>()) {
            setTabOrder(previous != nullptr ? previous : tabStopBefore(this), button);
            previous = button;
        }
    }
}

void ProblemView::addRow(const QString& text, const QColor& color, const Problem* problem) {
    auto* row = new QWidget(this);
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    QWidget* words = nullptr;
    if (m_style == Style::Summary) {
        auto* line = new SummaryLine;
        line->setAccessibleName(text);
        if (problem != nullptr) {
            connect(line, &QAbstractButton::clicked, this,
                    [this, chosen = *problem] { emit problemChosen(chosen); });
        }
        row->setFixedHeight(summaryRowHeight());
        words = line;
    } else {
        words = wrappingLabel(text);
    }
    QPalette tinted = palette();
    for (const auto group : {QPalette::Active, QPalette::Inactive}) {
        tinted.setColor(group, QPalette::WindowText, color);
    }
    words->setPalette(tinted);
    words->setForegroundRole(QPalette::WindowText);
    words->setToolTip(problem != nullptr ? plainToolTip(problem->message) : QString());
    layout->addWidget(words, 1);
    if (problem != nullptr && problem->fix) {
        auto* button = new QToolButton;
        button->setObjectName(u"fix"_s);
        button->setText(QString(problem->fix->label).replace(u'&', u"&&"_s));
        button->setAccessibleDescription(problem->message);
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QToolButton::clicked, this, [this, fix = *problem->fix] { emit fixChosen(fix); });
        layout->addWidget(button, 0, Qt::AlignTop);
    }
    m_rows->addWidget(row);
    row->show();
}

QString markOf(const Problems& problems) {
    return problems.isEmpty() ? QString() : hasErrors(problems) ? u"✕"_s : u"⚠"_s;
}

} // namespace stepwatch
