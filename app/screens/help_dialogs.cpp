// SPDX-License-Identifier: MIT
#include "app/screens/help_dialogs.h"

#include "app/screens/game_uis.h"
#include "views/table/game_ui.h"

#include <QApplication>
#include <QDialogButtonBox>
#include <QMessageBox>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace parlour {
namespace {

struct HelpText {
    Q_DECLARE_TR_FUNCTIONS(HelpText)
};

QString element(const char* tag, const QString& text)
{
    return QString("<%1>%2</%1>").arg(QLatin1String(tag), text.toHtmlEscaped());
}

QString rulesPage(const GameUi& ui, const Commands& commands)
{
    const GameUi::Help help = ui.help();
    QString page = element("h2", ui.title());
    for (const QString& paragraph : help.rules)
        page += element("p", paragraph);
    page += element("h3", HelpText::tr("Keys")) + "<table cellpadding=2>";
    for (const Command& command : commands) {
        const QString keys = command.help.keys.isEmpty() ? command.keyCap() : command.help.keys;
        page += "<tr><td style='white-space:pre; padding-right:16px'>" + element("b", keys) +
                "</td>" + element("td", command.help.text) + "</tr>";
    }
    return page + "</table>" + element("h3", HelpText::tr("Mouse")) + element("p", help.mouse) +
           element("h3", HelpText::tr("Helped games")) +
           element("p", GameScreen::helpedExplanation()) + "<p>" + element("i", ui.credit()) +
           "</p>";
}

} // namespace

QDialog* createRulesDialog(const GameUi& ui, const Commands& commands, QWidget* parent)
{
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(HelpText::tr("Rules and Keys"));
    auto* page = new QTextBrowser;
    page->document()->setDocumentMargin(14);
    page->setHtml(rulesPage(ui, commands));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);

    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(page);
    layout->addWidget(buttons);
    dialog->resize(QSize(700, 640).boundedTo(parent->size() - QSize(40, 40)));
    return dialog;
}

QDialog* createAboutDialog(QWidget* parent)
{
    const QString name = QApplication::applicationDisplayName();
    QString text = element("h3", name + u' ' + QApplication::applicationVersion()) +
                   element("p", HelpText::tr("Type-in BASIC games of the 1980s, written anew."));
    for (const GameUi* ui : catalog::uis())
        text += element("p", ui->credit());
    text += element("p", HelpText::tr("Free software under the MIT licence."));

    auto* box = new QMessageBox(QMessageBox::NoIcon, HelpText::tr("About"), text,
                                QMessageBox::Close, parent);
    box->setTextFormat(Qt::RichText);
    box->setIconPixmap(QApplication::windowIcon().pixmap(64));
    return box;
}

} // namespace parlour
