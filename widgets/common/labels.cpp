#include "widgets/common/labels.h"

#include "widgets/common/theme.h"

using namespace Qt::StringLiterals;

namespace stepwatch {

QLabel* plainLabel(const QString& text, QWidget* parent) {
    auto* label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QLabel* headingLabel(const QString& text, QWidget* parent) {
    QLabel* label = plainLabel(text, parent);
    QFont font = label->font();
    font.setBold(true);
    font.setPointSizeF(font.pointSizeF() * 1.1);
    label->setFont(font);
    return label;
}

QLabel* mutedLabel(const QString& text, QWidget* parent) {
    QLabel* label = plainLabel(text, parent);
    QPalette palette = label->palette();
    palette.setColor(QPalette::WindowText, theme::mutedText(palette));
    label->setPalette(palette);
    return label;
}

QLabel* wrappingLabel(const QString& text, QWidget* parent) {
    QLabel* label = plainLabel(text, parent);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    return label;
}

void showStatus(QLabel& label, const QString& error, const QString& otherwise) {
    QPalette palette = label.palette();
    palette.setColor(QPalette::WindowText,
                     error.isEmpty() ? theme::mutedText(palette) : theme::errorColor(palette));
    label.setPalette(palette);
    label.setText(error.isEmpty() ? otherwise : error);
}

QString plainToolTip(const QString& text) {
    return text.isEmpty() ? text : u"<p style='white-space:pre-wrap'>%1</p>"_s.arg(text.toHtmlEscaped());
}

} // namespace stepwatch
