// SPDX-License-Identifier: MIT
#include "app/screens/rules_page.h"

#include "views/style/shapes.h"

namespace parlour {
namespace {

constexpr int KeyGap = 2;
constexpr int LongestLine = 420;

} // namespace

RulesPage::RulesPage(Screen& screen, const GameUi& ui, Record header, const Commands& commands)
    : Page(screen, ui.kind().id()), m_ui(ui), m_header(std::move(header))
{
    m_keys.append({tr("Mouse"), ui.mouseHelp()});
    for (const Command& command : commands) {
        m_keys.append({command.help.keys.isEmpty() ? command.keyCap() : command.help.keys,
                       command.help.text});
    }
}

int RulesPage::keyColumnWidth(const PixelFont& font) const
{
    int widest = 0;
    for (const Key& key : m_keys)
        widest = std::max(widest, font.width(key.name));
    return widest + 10;
}

QList<RulesPage::Sheet> RulesPage::sheetsFor(const PixelFont& font, QSize room) const
{
    QList<Sheet> sheets;
    for (const GameUi::RulePage& page : m_ui.rulePages(m_header))
        sheets.append({page});
    const int width = room.width() - keyColumnWidth(font);
    int heightLeft = 0;
    for (const Key& key : m_keys) {
        const int height = font.heightOf(key.use, width) + KeyGap;
        if (height > heightLeft) {
            sheets << Sheet{{tr("Mouse and keys"), {}, {}}};
            heightLeft = room.height();
        }
        sheets.last().keys << key;
        heightLeft -= height;
    }
    return sheets << Sheet{{tr("Helped games"), GameScreen::helpedExplanation(), {}}};
}

void RulesPage::composePage(Stage& stage, const QRect& area)
{
    const PixelFont& font = stage.theme().font(Face::Text);
    QRect rest = centredIn(area, (area.size() - QSize(8, 6)).boundedTo({520, 330}));
    stage.panel(rest, Ink::Bar, 3);
    stage.frame(rest, Ink::Dim, 1, 3);
    rest.adjust(6, 2, -6, -3);
    const QRect heading = takeTop(rest, rest.height() > 250 ? 24 : 18);
    const QRect turner = takeBottom(rest, 22);

    m_sheets = sheetsFor(font, rest.size());
    m_index = std::min(m_index, int(m_sheets.size()) - 1);
    const Sheet& sheet = m_sheets[m_index];
    stage.label(heading, sheet.words.title, {Ink::Accent, Qt::AlignHCenter, Face::Title});
    const int textWidth = std::min(rest.width(), LongestLine);
    if (sheet.words.picture) {
        // The picture keeps one size from sheet to sheet.
        int textHeight = 0;
        for (const Sheet& each : std::as_const(m_sheets)) {
            if (each.words.picture)
                textHeight = std::max(textHeight, font.heightOf(each.words.text, textWidth));
        }
        stage.decoration(takeTop(rest, rest.height() - textHeight - (rest.height() > 220 ? 14 : 6)),
                         sheet.words.picture);
        takeTop(rest, 4);
    }
    if (sheet.keys.isEmpty())
        stage.paragraph(centredIn(rest, {textWidth, rest.height()}), sheet.words.text,
                        {Ink::Text, Qt::AlignHCenter});
    else
        composeKeys(stage, rest, sheet.keys);
    composeTurner(stage, turner);
    stage.speakOnce(asSentences(description()));
}

void RulesPage::composeKeys(Stage& stage, QRect area, const QList<Key>& keys) const
{
    const PixelFont& font = stage.theme().font(Face::Text);
    const int column = keyColumnWidth(font);
    for (const Key& key : keys) {
        QRect row = takeTop(area, font.heightOf(key.use, area.width() - column));
        takeTop(area, KeyGap);
        const QRect name = takeLeft(row, column);
        stage.label({name.topLeft(), QSize(column, font.height())}, key.name, {Ink::Accent});
        stage.paragraph(row, key.use);
    }
}

void RulesPage::composeTurner(Stage& stage, QRect area)
{
    const Commands turns = pageCommands();
    const int width = area.width() / 3;
    const QRect left = takeLeft(area, width);
    if (turns[0].isEnabled)
        chrome::buttons(stage, left, {turns[0]});
    chrome::buttons(stage, takeRight(area, width), {turns[1]});
    stage.targets().preferFocus(turns[1].id);
    stage.label(area, tr("Page %1 of %2").arg(m_index + 1).arg(m_sheets.size()),
                {Ink::Dim, Qt::AlignHCenter});
}

Commands RulesPage::pageCommands()
{
    Command previous{"previous",
                     tr("Previous"),
                     {Qt::Key_Left, Qt::Key_PageUp},
                     [this] { --m_index; },
                     m_index > 0};
    Command next{"next", tr("Next"), {Qt::Key_Right, Qt::Key_PageDown}, [this] { ++m_index; }};
    previous.cap = "←";
    next.cap = "→";
    if (isOnLastSheet())
        next = {"next", tr("Done"), {Qt::Key_Return}, [this] { close(); }};
    return asButtons({previous, next});
}

QStringList RulesPage::description() const
{
    const Sheet sheet = m_sheets.value(m_index);
    QStringList phrases = {sheet.words.title, sheet.words.text};
    for (const Key& key : sheet.keys)
        phrases << tr("%1: %2").arg(key.name, key.use);
    return phrases;
}

} // namespace parlour
