#include "models/formats/payloads/text_kind.h"
#include "widgets/common/labels.h"
#include "widgets/common/theme.h"
#include "widgets/media/media_pane.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QFontDatabase>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QStackedLayout>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

/// Shows logged text as Markdown, or as it was logged. Its links lead nowhere, but can be copied.
class TextPane : public MediaPane {
    Q_DECLARE_TR_FUNCTIONS(TextPane)

public:
    struct Text {
        QString source;
        /// Absent if it is too large.
        std::optional<QString> html;
    };

    TextPane()
        : m_note(mutedLabel(tr("This text is too large to show as Markdown."))), m_pages(new QStackedLayout),
          m_rendered(new QTextEdit), m_source(new QPlainTextEdit) {
        m_rendered->setObjectName("renderedText");
        m_rendered->setReadOnly(true);
        m_rendered->setTextInteractionFlags(Qt::TextBrowserInteraction);
        m_rendered->document()->setDocumentMargin(theme::kGap);
        m_rendered->document()->setIndentWidth(2 * fontMetrics().height());
        m_source->setReadOnly(true);
        m_source->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
        m_source->setTabStopDistance(16 * m_source->fontMetrics().averageCharWidth());
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(m_note);
        layout->addLayout(m_pages, 1);
        m_pages->addWidget(m_rendered);
        m_pages->addWidget(m_source);
        theme::follow(this, [this] { renderHtml(); });
    }

    static Result<Text> decode(const Media& media, int /*longestSide*/) {
        constexpr qsizetype kLongestText = 200'000;
        QString source = shownTextOf(media);
        if (source.size() > kLongestText) {
            source = source.left(kLongestText) + u'\n' +
                     tr("[Cut here. “stepwatch export --what texts” prints it all.]");
        }
        return Text{withLongLinesBroken(source), shownHtmlOf(media)};
    }

    void setContent(const Text& text) {
        const int scrolled = m_source->verticalScrollBar()->value();
        m_source->setAccessibleName(accessibleName());
        m_source->setPlainText(text.source);
        m_source->verticalScrollBar()->setValue(scrolled);
        m_html = text.html;
        renderHtml();
        showSource(m_showsSource);
    }

    double heightPerWidth() const override { return 0.6; }
    int leastWidth() const override { return 55 * fontMetrics().averageCharWidth(); }
    bool hasSource() const override { return true; }

    void showSource(bool isShown) override {
        m_showsSource = isShown;
        m_pages->setCurrentIndex(isShown || !m_html ? 1 : 0);
        m_note->setVisible(!isShown && !m_html);
        setFocusProxy(m_pages->currentWidget());
    }

private:
    void renderHtml() {
        const QPalette colors = palette();
        const QColor shade = theme::blend(colors.color(QPalette::Base), colors.color(QPalette::Text), 0.07F);
        m_rendered->document()->setDefaultStyleSheet(
            u"table { border-collapse: collapse } td, th { border: 1px solid %1; padding: 4px }"
            u"pre, code { background: %2; font-family: '%3' } pre { white-space: pre-wrap }"
            u"blockquote { color: %4 } a { color: %5 }"_s.arg(
                theme::hairline(colors).name(), shade.name(), m_source->font().family(),
                theme::mutedText(colors).name(), colors.color(QPalette::Link).name()));
        const int scrolled = m_rendered->verticalScrollBar()->value();
        m_rendered->setAccessibleName(accessibleName());
        m_rendered->setHtml(m_html.value_or(QString()));
        m_rendered->verticalScrollBar()->setValue(scrolled);
    }

    QLabel* m_note;
    QStackedLayout* m_pages;
    QTextEdit* m_rendered;
    QPlainTextEdit* m_source;
    std::optional<QString> m_html;
    bool m_showsSource = false;
};

const MediaPaneRegistration<TextPane> kTextPaneRegistration(kTextKind);

} // namespace
} // namespace stepwatch
