// SPDX-License-Identifier: MIT
#include "views/table/chooser.h"

#include "views/shell/screen.h"
#include "views/shell/standard_commands.h"
#include "views/table/game_ui.h"

namespace parlour {

Chooser::Chooser(Screen& screen, const GameUi& ui) : FormPage(screen, ui.kind().id()), m_ui(ui) {}

Record Chooser::recordOf(DealNumber deal) const
{
    Record chosen = record();
    chosen.deal = deal;
    return chosen;
}

void Chooser::setBestScores(const QMap<QString, int>& scores)
{
    m_bestScores = scores;
    screen().refresh();
}

chrome::Title Chooser::title() const
{
    return {m_ui.title(), {tr("Ways to play")}};
}

Form::Item Chooser::startButton(const QString& title, const QString& text)
{
    return {.id = "start",
            .title = mode() == Mode::Play ? title : tr("Watch"),
            .action = [this] { emit accepted(); },
            .text = text};
}

Form::Item Chooser::numberButton()
{
    return {"number", tr("Choose a deal by number"), [this] { emit numberRequested(); }};
}

Commands Chooser::pageCommands()
{
    return FormPage::pageCommands()
           << StandardCommands::rules().withAction([this] { emit rulesRequested(); })
           << Command{.id = "by-number",
                      .label = tr("Deal number"),
                      .keys = {Qt::Key_D},
                      .action = [this] { emit numberRequested(); },
                      .place = Command::Place::BarEnd}
           << StandardCommands::preferences()
                  .withAction([this] { emit preferencesRequested(); })
                  .withPlace(Command::Place::BarEnd);
}

} // namespace parlour
