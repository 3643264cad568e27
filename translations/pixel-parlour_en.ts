<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>parlour::golf::GolfScreen</name>
    <message numerus="yes">
        <source>Lost by %n card(s)</source>
        <translation>
            <numerusform>Lost by %n card</numerusform>
            <numerusform>Lost by %n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cleared with %n card(s) left in the stock.</source>
        <translation>
            <numerusform>Cleared with %n card left in the stock.</numerusform>
            <numerusform>Cleared with %n cards left in the stock.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Played the %1: %n in a row!</source>
        <translation>
            <numerusform>Played the %1: %n in a row!</numerusform>
            <numerusform>Played the %1: %n in a row!</numerusform>
        </translation>
    </message>
</context>
</TS>
