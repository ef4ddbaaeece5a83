#include "models/formats/payloads/text_kind.h"
#include "widgets/media/media_pane.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QFontDatabase>
#include <QPlainTextEdit>
#include <QScrollBar>

namespace stepwatch {
namespace {

/// Shows logged text as it is, and never as markup.
class TextPane : public MediaPane {
    Q_DECLARE_TR_FUNCTIONS(TextPane)

public:
    TextPane() : m_text(new QPlainTextEdit) {
        m_text->setReadOnly(true);
        m_text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
        m_text->setTabStopDistance(16 * m_text->fontMetrics().averageCharWidth());
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(m_text);
        setFocusProxy(m_text);
    }

    static Result<QString> decode(const Media& media, int /*longestSide*/) {
        constexpr qsizetype kLongestText = 200'000;
        QString text = shownTextOf(media);
        if (text.size() <= kLongestText) {
            return text;
        }
        return text.left(kLongestText) + u'\n' +
               tr("[Cut here. “stepwatch export --what texts” prints it all.]");
    }

    void setContent(const QString& text) {
        const int scrolled = m_text->verticalScrollBar()->value();
        m_text->setAccessibleName(accessibleName());
        m_text->setPlainText(text);
        m_text->verticalScrollBar()->setValue(scrolled);
    }

    double heightPerWidth() const override { return 0.6; }

private:
    QPlainTextEdit* m_text;
};

const MediaPaneRegistration<TextPane> kTextPaneRegistration(kTextKind);

} // namespace
} // namespace stepwatch
