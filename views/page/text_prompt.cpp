// SPDX-License-Identifier: MIT
#include "views/page/text_prompt.h"

#include "model/core/player_name.h"
#include "views/shell/screen.h"
#include "views/style/shapes.h"

#include <QGraphicsView>
#include <QKeyEvent>
#include <QLineEdit>

namespace parlour {

TextPrompt::TextPrompt(Screen& screen, Words words, Judge judge, Stepper stepper)
    : Layer(screen, Kind::Question), m_words(std::move(words)), m_judge(std::move(judge)),
      m_stepper(std::move(stepper)), m_view(screen.views().constFirst()),
      // Beside the view rather than in it, where screen readers find only what the stage holds.
      m_field(new QLineEdit(m_view->parentWidget()))
{
    m_field->setFrame(false);
    m_field->setAlignment(Qt::AlignCenter);
    m_field->setMaxLength(LongestName);
    m_field->setText(m_words.answer);
    m_field->setPlaceholderText(m_words.placeholder);
    m_field->setAccessibleName(m_words.title);
    m_field->selectAll();
    m_field->installEventFilter(this);
    connect(m_field, &QLineEdit::returnPressed, this, &TextPrompt::accept);
    connect(&screen.layers(), &LayerStack::changed, this, &TextPrompt::followStack);
}

TextPrompt::~TextPrompt()
{
    if (m_field && m_field->hasFocus() && m_view)
        m_view->setFocus();
    delete m_field;
}

TextPrompt& TextPrompt::askForName(Screen& screen, const QString& name, const QString& usual)
{
    return screen.layers().open(
        new TextPrompt(screen, {tr("What is your name?"),
                                tr("Your results are kept under this name."), name, usual}));
}

Commands TextPrompt::buttons()
{
    return {{"accept", tr("OK"), {Qt::Key_Return}, [this] { accept(); }},
            {"cancel", tr("Cancel"), {Qt::Key_Escape}, [this] { close(); }}};
}

QStringList TextPrompt::description() const
{
    return {m_words.title, m_complaint, m_words.text};
}

void TextPrompt::compose(Stage& stage, const QRect& area)
{
    stage.fill(area, Ink::Veil);
    const auto field = [this](Stage& stage, const QRect& room) {
        const QRect box = centredIn(room, {room.width(), 20});
        stage.panel(box, Ink::Paper, 1);
        placeField(stage.theme(), grown(box, -2));
    };
    chrome::prompt(stage, area,
                   {.title = m_words.title,
                    .text = m_complaint.isEmpty() ? m_words.text : m_complaint,
                    .choices = buttons(),
                    .inset = field,
                    .insetSize = {240, 28}});
}

void TextPrompt::placeField(const Theme& theme, const QRect& area)
{
    const QRect place = m_view->transform().mapRect(QRectF(area)).toRect();
    m_field->setGeometry(place.translated(m_view->pos()));
    QFont font = m_field->font();
    font.setPixelSize(place.height() * 2 / 3);
    font.setBold(true);
    m_field->setFont(font);
    QPalette colours;
    colours.setColor(QPalette::Base, theme[Ink::Paper]);
    colours.setColor(QPalette::Text, theme[Ink::Pip]);
    colours.setColor(QPalette::PlaceholderText, theme[Ink::PipDim]);
    colours.setColor(QPalette::Highlight, theme[Ink::Accent]);
    colours.setColor(QPalette::HighlightedText, theme[Ink::OnAccent]);
    m_field->setPalette(colours);
    followStack(); // a click on the screen takes the focus away
}

/// The field shows, and has the keys, for as long as no other question lies above this one.
void TextPrompt::followStack()
{
    const bool isListening = screen().layers().listening().contains(this);
    if (!isListening && m_field->isVisible())
        m_view->setFocus();
    m_field->setVisible(isListening);
    if (isListening)
        m_field->setFocus();
}

void TextPrompt::accept()
{
    const QString answer = m_field->text();
    m_complaint = m_judge ? m_judge(answer) : QString();
    if (m_complaint.isEmpty()) {
        close();
        emit answered(answer);
    } else {
        screen().speak(m_complaint); // even if it is the same as the last time
        m_field->selectAll();
    }
    screen().refresh();
}

bool TextPrompt::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::KeyPress)
        return false;
    screen().closeCaption();
    const auto* press = static_cast<QKeyEvent*>(event);
    switch (press->key()) {
    case Qt::Key_Escape:
        close();
        return true;
    case Qt::Key_Up:
    case Qt::Key_Down:
        if (m_stepper) {
            m_field->setText(m_stepper(m_field->text(), press->key() == Qt::Key_Up ? 1 : -1));
            m_field->selectAll();
        }
        return true;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        return press->isAutoRepeat(); // the key that opened this may still be down
    case Qt::Key_Tab:
    case Qt::Key_Backtab:
        return true; // the buttons have keys of their own
    default:
        return false;
    }
}

} // namespace parlour
