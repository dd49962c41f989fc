<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-translated. -->
<TS version="2.1" language="de_DE" sourcelanguage="en">
<context>
    <name>Kernelscope</name>
    <message>
        <source>% peak</source>
        <translation>% Spitze</translation>
    </message>
    <message>
        <source>%1 %2.%3 (%4 bytes)</source>
        <translation>%1 %2.%3 (%4 Bytes)</translation>
    </message>
    <message>
        <source>%1 (changed)</source>
        <translation>%1 (geändert)</translation>
    </message>
    <message>
        <source>%1 against %2: %3</source>
        <translation>%1 gegen %2: %3</translation>
    </message>
    <message>
        <source>%1 and %2 time different things, so they are not compared</source>
        <translation>%1 und %2 messen Verschiedenes und werden daher nicht verglichen</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%1 nach %2</translation>
    </message>
    <message>
        <source>%1 cannot be reached: %2</source>
        <translation>%1 ist nicht erreichbar: %2</translation>
    </message>
    <message>
        <source>%1 cannot start: %2</source>
        <translation>%1 kann nicht starten: %2</translation>
    </message>
    <message>
        <source>%1 cases</source>
        <translation>%1 Fälle</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>%1 fehlgeschlagen</translation>
    </message>
    <message>
        <source>%1 failed: %2</source>
        <translation>%1 ist fehlgeschlagen: %2</translation>
    </message>
    <message>
        <source>%1 finds no device.</source>
        <translation>%1 findet kein Gerät.</translation>
    </message>
    <message>
        <source>%1 has no case with %2=%3</source>
        <translation>%1 hat keinen Fall mit %2=%3</translation>
    </message>
    <message>
        <source>%1 has no device %2.</source>
        <translation>%1 hat kein Gerät %2.</translation>
    </message>
    <message>
        <source>%1 has no stream %2.</source>
        <translation>%1 hat keinen Stream %2.</translation>
    </message>
    <message>
        <source>%1 is %2, expected %3; wrong elements: %4 of %5</source>
        <translation>%1 ist %2, erwartet war %3; falsche Elemente: %4 von %5</translation>
    </message>
    <message>
        <source>%1 is %2, not a finite number</source>
        <translation>%1 ist %2 und keine endliche Zahl</translation>
    </message>
    <message>
        <source>%1 is no longer the %2 that the run started on</source>
        <translation>%1 ist nicht mehr das Gerät %2, auf dem der Lauf begann</translation>
    </message>
    <message>
        <source>%1 is not one of: %2</source>
        <translation>%1 ist keines von: %2</translation>
    </message>
    <message>
        <source>%1 is open from %2, and nothing has run. Run measures it once, and Watch on every save. A kernel is not sandboxed.</source>
        <translation>%1 ist aus %2 geöffnet; nichts wurde ausgeführt. „Starten“ misst einmal, „Beobachten“ bei jedem Speichern. Ein Kernel läuft in keiner Sandbox.</translation>
    </message>
    <message>
        <source>%1 min left</source>
        <translation>noch %1 min</translation>
    </message>
    <message>
        <source>%1 ns is not a usable time</source>
        <translation>%1 ns ist keine brauchbare Zeit</translation>
    </message>
    <message>
        <source>%1 of %2 cases</source>
        <translation>%1 von %2 Fällen</translation>
    </message>
    <message>
        <source>%1 of the measured peak arithmetic</source>
        <translation>%1 der gemessenen Spitzenrechenleistung</translation>
    </message>
    <message>
        <source>%1 of the measured peak bandwidth</source>
        <translation>%1 der gemessenen Spitzenbandbreite</translation>
    </message>
    <message>
        <source>%1 of the nominal bandwidth</source>
        <translation>%1 der Nennbandbreite</translation>
    </message>
    <message>
        <source>%1 on %2 devices</source>
        <translation>%1 auf %2 Geräten</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>%1 reported &quot;%2&quot; in the call %3.</source>
        <translation>%1 meldete „%2“ beim Aufruf %3.</translation>
    </message>
    <message>
        <source>%1 s left</source>
        <translation>noch %1 s</translation>
    </message>
    <message>
        <source>%1 stopped answering</source>
        <translation>%1 antwortet nicht mehr</translation>
    </message>
    <message>
        <source>%1 values, from %2 to %3</source>
        <translation>%1 Werte, von %2 bis %3</translation>
    </message>
    <message>
        <source>%1 was not found; another major version will not do</source>
        <translation>%1 wurde nicht gefunden; eine andere Hauptversion genügt nicht</translation>
    </message>
    <message>
        <source>%1 was not written, or was made from memory that was not; wrong elements: %2 of %3</source>
        <translation>%1 wurde nicht geschrieben oder aus ungeschriebenem Speicher berechnet; falsche Elemente: %2 von %3</translation>
    </message>
    <message>
        <source>%1() takes a buffer&apos;s name first, not &apos;%2&apos;</source>
        <translation>%1() erwartet zuerst den Namen eines Puffers, nicht &apos;%2&apos;</translation>
    </message>
    <message>
        <source>%1, 95% interval %2 to %3</source>
        <translation>%1, 95-%-Intervall %2 bis %3</translation>
    </message>
    <message>
        <source>%1, baseline</source>
        <translation>%1, Basis</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>&amp;Farben</translation>
    </message>
    <message>
        <source>&amp;Copy as command</source>
        <translation>Als Befehl &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Löschen…</translation>
    </message>
    <message>
        <source>&amp;Duplicate workload</source>
        <translation>Workload &amp;duplizieren</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Filter</source>
        <translation>F&amp;ilter</translation>
    </message>
    <message>
        <source>&amp;Import results…</source>
        <translation>Ergebnisse &amp;importieren…</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>&amp;Look for devices again</source>
        <translation>&amp;Geräte erneut suchen</translation>
    </message>
    <message>
        <source>&amp;Measure</source>
        <translation>&amp;Messen</translation>
    </message>
    <message>
        <source>&amp;New kernel…</source>
        <translation>&amp;Neuer Kernel…</translation>
    </message>
    <message>
        <source>&amp;Open kernel…</source>
        <translation>Kernel ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Starten</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>S&amp;toppen</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>Be&amp;obachten</translation>
    </message>
    <message>
        <source>&apos;%1&apos; already names an axis, a part, a value or a buffer</source>
        <translation>&apos;%1&apos; bezeichnet schon eine Achse, einen Teil, einen Wert oder einen Puffer</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be %2: it takes %3 numbers with an x between them</source>
        <translation>&apos;%1&apos; kann nicht %2 sein: erwartet werden %3 durch x getrennte Zahlen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be %2: it takes numbers and %3</source>
        <translation>&apos;%1&apos; kann nicht %2 sein: erwartet werden Zahlen und %3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be %2: it takes numbers</source>
        <translation>&apos;%1&apos; kann nicht %2 sein: erwartet werden Zahlen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be %2; did you mean %3? It comes in these pairs: %4</source>
        <translation>&apos;%1&apos; kann nicht %2 sein; war %3 gemeint? Es gibt diese Paare: %4</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be %2; did you mean %3? It takes: %4</source>
        <translation>&apos;%1&apos; kann nicht %2 sein; war %3 gemeint? Möglich sind: %4</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be a name: use letters, digits, _, - and ., and neither of the last two first</source>
        <translation>&apos;%1&apos; ist als Name ungültig: erlaubt sind Buchstaben, Ziffern, _, - und ., die letzten beiden nicht am Anfang</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot name a host: a name is one line, with no slash</source>
        <translation>&apos;%1&apos; kann keinen Host benennen: ein Name ist eine Zeile ohne Schrägstrich</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a built-in preset; choose another name</source>
        <translation>&apos;%1&apos; ist eine eingebaute Vorgabe; wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a path nor a built-in workload; those are: %2</source>
        <translation>&apos;%1&apos; ist weder ein Pfad noch ein eingebauter Workload; diese sind: %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a buffer of this case</source>
        <translation>&apos;%1&apos; ist kein Puffer dieses Falls</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a device: write cuda:0, hip:0, vulkan:0 or HOST/cuda:0, as `kscope devices` lists them</source>
        <translation>&apos;%1&apos; ist kein Gerät: schreiben Sie cuda:0, hip:0, vulkan:0 oder HOST/cuda:0, wie `kscope devices` sie auflistet</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a name: use letters, digits and _, and no digit first</source>
        <translation>&apos;%1&apos; ist kein Name: erlaubt sind Buchstaben, Ziffern und _, am Anfang keine Ziffer</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not known here; did you mean &apos;%2&apos;? The choices are: %3</source>
        <translation>&apos;%1&apos; ist hier unbekannt; war &apos;%2&apos; gemeint? Zur Wahl stehen: %3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not of the form AXIS=V1,V2</source>
        <translation>&apos;%1&apos; hat nicht die Form ACHSE=W1,W2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is set twice; give its values once, as in %1=A,B</source>
        <translation>&apos;%1&apos; ist zweimal gesetzt; geben Sie die Werte einmal an, etwa %1=A,B</translation>
    </message>
    <message>
        <source>&apos;%1&apos; lies outside the workload&apos;s folder, so it cannot be copied</source>
        <translation>&apos;%1&apos; liegt außerhalb des Workload-Ordners und kann daher nicht kopiert werden</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be %2 numbers with an x between them</source>
        <translation>&apos;%1&apos; muss aus %2 durch x getrennten Zahlen bestehen</translation>
    </message>
    <message>
        <source>&apos;uniform&apos; is for floats; use &apos;integers&apos; for %1</source>
        <translation>&apos;uniform&apos; ist für Gleitkommazahlen; verwenden Sie &apos;integers&apos; für %1</translation>
    </message>
    <message>
        <source>1 case</source>
        <translation>1 Fall</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95-%-Intervall</translation>
    </message>
    <message>
        <source>? Unchecked: its output was not compared with anything.</source>
        <translation>? Ungeprüft: Die Ausgabe wurde mit nichts verglichen.</translation>
    </message>
    <message>
        <source>A comparison&apos;s CSV holds one pair of sides. Leave one beside the base.</source>
        <translation>Die CSV-Datei eines Vergleichs enthält ein Paar von Seiten. Lassen Sie nur eine neben der Basis.</translation>
    </message>
    <message>
        <source>A first look in a few seconds: launch cost by stream kind, and a small GEMV by block size and layout.</source>
        <translation>Ein erster Blick in wenigen Sekunden: Startkosten nach Stream-Art und ein kleines GEMV nach Blockgröße und Layout.</translation>
    </message>
    <message>
        <source>A fixed number of samples, in place of the precision and the time cap.</source>
        <translation>Eine feste Zahl von Messwerten anstelle von Genauigkeit und Zeitgrenze.</translation>
    </message>
    <message>
        <source>A launch that takes longer than this counts as hung.</source>
        <translation>Ein Start, der länger dauert, gilt als hängend.</translation>
    </message>
    <message>
        <source>A library step takes only buffers as its arguments.</source>
        <translation>Ein Bibliotheksschritt nimmt nur Puffer als Argumente.</translation>
    </message>
    <message>
        <source>A loaded library&apos;s file cannot be found.</source>
        <translation>Die Datei einer geladenen Bibliothek ist nicht zu finden.</translation>
    </message>
    <message>
        <source>A naive matrix-vector product by block size and layout. With few rows, large blocks leave most compute units idle.</source>
        <translation>Ein naives Matrix-Vektor-Produkt nach Blockgröße und Layout. Bei wenigen Zeilen lassen große Blöcke die meisten Recheneinheiten untätig.</translation>
    </message>
    <message>
        <source>A roofline needs timed cases whose manifest declares both bytes and flops, such as those of gemv and matmul.</source>
        <translation>Eine Roofline braucht gemessene Fälle, deren Manifest bytes und flops angibt, etwa die von gemv und matmul.</translation>
    </message>
    <message>
        <source>A tile map is not valid. Rows of the matrix and of the tile must be multiples of 16 bytes, a tile&apos;s sides at most 256 elements, and its rows no wider than the swizzle.</source>
        <translation>Eine Kachelabbildung ist ungültig. Zeilen von Matrix und Kachel müssen Vielfache von 16 Bytes sein, die Seiten einer Kachel höchstens 256 Elemente und ihre Zeilen nicht breiter als der Swizzle.</translation>
    </message>
    <message>
        <source>Add a host</source>
        <translation>Host hinzufügen</translation>
    </message>
    <message>
        <source>Add and test</source>
        <translation>Hinzufügen und testen</translation>
    </message>
    <message>
        <source>Against %1: %2</source>
        <translation>Gegen %1: %2</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Another command</source>
        <translation>Anderer Befehl</translation>
    </message>
    <message>
        <source>Another tool made this result, so no source is stored.</source>
        <translation>Dieses Ergebnis stammt aus einem anderen Werkzeug; daher ist kein Quelltext gespeichert.</translation>
    </message>
    <message>
        <source>Argument %1 of the kernel %2 has %3 bytes, but the step passes %4. A buffer is passed as 8.</source>
        <translation>Argument %1 des Kernels %2 hat %3 Bytes, der Schritt übergibt aber %4. Ein Puffer wird mit 8 übergeben.</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>Rechenleistung</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>Achsen</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>Bandbreite</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>Base: %1</source>
        <translation>Basis: %1</translation>
    </message>
    <message>
        <source>Beside</source>
        <translation>Daneben</translation>
    </message>
    <message>
        <source>Binary size</source>
        <translation>Binärgröße</translation>
    </message>
    <message>
        <source>Block size</source>
        <translation>Blockgröße</translation>
    </message>
    <message>
        <source>Blocks per unit</source>
        <translation>Blöcke je Einheit</translation>
    </message>
    <message>
        <source>Build or install Kernelscope again.</source>
        <translation>Bauen oder installieren Sie Kernelscope erneut.</translation>
    </message>
    <message>
        <source>Case %1 of %2</source>
        <translation>Fall %1 von %2</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>Fall</translation>
    </message>
    <message>
        <source>Cases, in order of their ratio</source>
        <translation>Fälle, nach Verhältnis geordnet</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Changes of context</source>
        <translation>Änderungen des Kontexts</translation>
    </message>
    <message>
        <source>Chart as PDF…</source>
        <translation>Diagramm als PDF…</translation>
    </message>
    <message>
        <source>Chart as PNG…</source>
        <translation>Diagramm als PNG…</translation>
    </message>
    <message>
        <source>Chart of the comparison</source>
        <translation>Diagramm des Vergleichs</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Check that `%1 true` works in a terminal and asks no question.</source>
        <translation>Prüfen Sie, dass `%1 true` im Terminal ohne Rückfrage funktioniert.</translation>
    </message>
    <message>
        <source>Checks and times GPU kernels, and charts and compares the results.</source>
        <translation>Prüft und misst GPU-Kernel, zeichnet und vergleicht die Ergebnisse.</translation>
    </message>
    <message>
        <source>Checks every matmul variant, type pair and tile on small and awkward shapes, and times nothing.</source>
        <translation>Prüft jede matmul-Variante, jedes Typenpaar und jede Kachel an kleinen und heiklen Formen, ohne Zeitmessung.</translation>
    </message>
    <message>
        <source>Choose a run under Base, or pin the shown one (Ctrl+B) and run again. To compare two values of an axis within this run, choose the axis under Compare.</source>
        <translation>Wählen Sie unter „Basis“ einen Lauf, oder heften Sie den gezeigten an (Strg+B) und starten Sie erneut. Um zwei Werte einer Achse in diesem Lauf zu vergleichen, wählen Sie die Achse unter „Vergleich“.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Compare other runs against the shown one (Ctrl+B)</source>
        <translation>Andere Läufe mit dem gezeigten vergleichen (Strg+B)</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Comparison as CSV…</source>
        <translation>Vergleich als CSV…</translation>
    </message>
    <message>
        <source>Comparison as full Markdown…</source>
        <translation>Vergleich als vollständiges Markdown…</translation>
    </message>
    <message>
        <source>Comparison as short Markdown…</source>
        <translation>Vergleich als kurzes Markdown…</translation>
    </message>
    <message>
        <source>Comparison chart</source>
        <translation>Vergleichsdiagramm</translation>
    </message>
    <message>
        <source>Compile for %1</source>
        <translation>Für %1 kompilieren</translation>
    </message>
    <message>
        <source>Compile time</source>
        <translation>Kompilierzeit</translation>
    </message>
    <message>
        <source>Compiler&apos;s errors</source>
        <translation>Fehler des Compilers</translation>
    </message>
    <message>
        <source>Compiles the benchmark kernels and runs nothing: compile time, binary size, registers, shared memory and dispatch count.</source>
        <translation>Kompiliert die Benchmark-Kernel, ohne sie auszuführen: Kompilierzeit, Binärgröße, Register, Shared Memory und Zahl der Starts.</translation>
    </message>
    <message>
        <source>Compiles the selected preset for this target, with no GPU, and keeps times, sizes and registers as a run.</source>
        <translation>Kompiliert die gewählte Vorgabe ohne GPU für dieses Ziel und speichert Zeiten, Größen und Register als Lauf.</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>Kontext</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>Kopiert: %1</translation>
    </message>
    <message>
        <source>Copy its co&amp;mmand</source>
        <translation>Seinen B&amp;efehl kopieren</translation>
    </message>
    <message>
        <source>Copy rows</source>
        <translation>Zeilen kopieren</translation>
    </message>
    <message>
        <source>Copy this version&apos;s workers to the host, with `kscope hosts copy`, or name their folder there.</source>
        <translation>Kopieren Sie die Worker dieser Version mit `kscope hosts copy` auf den Host, oder nennen Sie ihren Ordner dort.</translation>
    </message>
    <message>
        <source>Copy workers</source>
        <translation>Worker kopieren</translation>
    </message>
    <message>
        <source>Copying the workers to %1…</source>
        <translation>Die Worker werden nach %1 kopiert…</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Dashed lines mark a change of device, driver, compiler or source.</source>
        <translation>Gestrichelte Linien markieren einen Wechsel von Gerät, Treiber, Compiler oder Quelltext.</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Delete %1 (%2) for good?</source>
        <translation>%1 (%2) endgültig löschen?</translation>
    </message>
    <message>
        <source>Delete the run</source>
        <translation>Lauf löschen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Descriptions</source>
        <translation>Beschreibungen</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>Zieladresse</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Device of the base</source>
        <translation>Gerät der Basis</translation>
    </message>
    <message>
        <source>Device of the new run</source>
        <translation>Gerät des neuen Laufs</translation>
    </message>
    <message>
        <source>Device or target</source>
        <translation>Gerät oder Ziel</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Device, driver, compiler and source are the same throughout.</source>
        <translation>Gerät, Treiber, Compiler und Quelltext sind durchgehend gleich.</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Dispatches</source>
        <translation>Starts</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Every CUDA case that is not long-running.</source>
        <translation>Jeder CUDA-Fall, der nicht lange läuft.</translation>
    </message>
    <message>
        <source>Every HIP case that is not long-running.</source>
        <translation>Jeder HIP-Fall, der nicht lange läuft.</translation>
    </message>
    <message>
        <source>Every Vulkan case that is not long-running.</source>
        <translation>Jeder Vulkan-Fall, der nicht lange läuft.</translation>
    </message>
    <message>
        <source>Every built-in case.</source>
        <translation>Jeder eingebaute Fall.</translation>
    </message>
    <message>
        <source>Every run and import is kept here.</source>
        <translation>Hier bleibt jeder Lauf und jeder Import erhalten.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>FLOPs per byte</source>
        <translation>FLOPs je Byte</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Filter (Ctrl+F)</source>
        <translation>Filter (Strg+F)</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>From launch to completion, on the host&apos;s clock</source>
        <translation>Vom Start bis zum Abschluss, nach der Uhr des Hosts</translation>
    </message>
    <message>
        <source>From zero</source>
        <translation>Ab null</translation>
    </message>
    <message>
        <source>Go to the &amp;table</source>
        <translation>Zur &amp;Tabelle</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Heatmap</translation>
    </message>
    <message>
        <source>Histogram of the samples</source>
        <translation>Histogramm der Messwerte</translation>
    </message>
    <message>
        <source>History chart</source>
        <translation>Verlaufsdiagramm</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>Hosts</translation>
    </message>
    <message>
        <source>Identical GPUs each take a part of the cases instead of running them all.</source>
        <translation>Gleiche GPUs übernehmen je einen Teil der Fälle, statt alle auszuführen.</translation>
    </message>
    <message>
        <source>Import results</source>
        <translation>Ergebnisse importieren</translation>
    </message>
    <message>
        <source>Imported %1 from %2.</source>
        <translation>%1 aus %2 importiert.</translation>
    </message>
    <message>
        <source>Importing %1…</source>
        <translation>%1 wird importiert…</translation>
    </message>
    <message>
        <source>Install CUDA %1, or build Kernelscope with the version you have.</source>
        <translation>Installieren Sie CUDA %1, oder bauen Sie Kernelscope mit Ihrer Version.</translation>
    </message>
    <message>
        <source>Install ROCm %1, or build Kernelscope with the version you have.</source>
        <translation>Installieren Sie ROCm %1, oder bauen Sie Kernelscope mit Ihrer Version.</translation>
    </message>
    <message>
        <source>Install libamdhip64-dev or ROCm and build again.</source>
        <translation>Installieren Sie libamdhip64-dev oder ROCm und bauen Sie erneut.</translation>
    </message>
    <message>
        <source>Install the CUDA Toolkit and build again.</source>
        <translation>Installieren Sie das CUDA Toolkit und bauen Sie erneut.</translation>
    </message>
    <message>
        <source>Install the GPU&apos;s Vulkan driver, or mesa-vulkan-drivers to run on the CPU.</source>
        <translation>Installieren Sie den Vulkan-Treiber der GPU, oder mesa-vulkan-drivers für die CPU.</translation>
    </message>
    <message>
        <source>Install the package that has this library.</source>
        <translation>Installieren Sie das Paket mit dieser Bibliothek.</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Kernels and manifests</source>
        <translation>Kernel und Manifeste</translation>
    </message>
    <message>
        <source>Kernels to open, or results to import.</source>
        <translation>Zu öffnende Kernel oder zu importierende Ergebnisse.</translation>
    </message>
    <message>
        <source>L&amp;abel and note</source>
        <translation>Bezeichnung und &amp;Notiz</translation>
    </message>
    <message>
        <source>Label of the next run</source>
        <translation>Bezeichnung des nächsten Laufs</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Bezeichnung</translation>
    </message>
    <message>
        <source>Launcher</source>
        <translation>Startbefehl</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Logarithmic</source>
        <translation>Logarithmisch</translation>
    </message>
    <message>
        <source>Looking for devices…</source>
        <translation>Geräte werden gesucht…</translation>
    </message>
    <message>
        <source>Many launches back to back, per launch</source>
        <translation>Viele Starts hintereinander, je Start</translation>
    </message>
    <message>
        <source>Matrix products by type and variant, on aligned and ragged shapes. Look for what matrix units gain, and what ragged edges cost.</source>
        <translation>Matrixprodukte nach Typ und Variante, an ausgerichteten und krummen Formen. Achten Sie darauf, was Matrixeinheiten bringen und was krumme Ränder kosten.</translation>
    </message>
    <message>
        <source>Measure again</source>
        <translation>Erneut messen</translation>
    </message>
    <message>
        <source>Measure ceilings</source>
        <translation>Obergrenzen messen</translation>
    </message>
    <message>
        <source>Measure on every save, against the version before (Ctrl+Shift+R)</source>
        <translation>Bei jedem Speichern gegen die vorige Version messen (Strg+Umschalt+R)</translation>
    </message>
    <message>
        <source>Measure the selected preset on the ticked devices (Ctrl+R)</source>
        <translation>Die gewählte Vorgabe auf den angehakten Geräten messen (Strg+R)</translation>
    </message>
    <message>
        <source>Measures the undecided cases, or else the selected ones, from both stored sources, interleaved.</source>
        <translation>Misst die unentschiedenen Fälle, sonst die ausgewählten, abwechselnd aus beiden gespeicherten Quelltexten.</translation>
    </message>
    <message>
        <source>Median (p50)</source>
        <translation>Median (p50)</translation>
    </message>
    <message>
        <source>Name a folder for the kernel</source>
        <translation>Ordner für den Kernel benennen</translation>
    </message>
    <message>
        <source>Name of the host</source>
        <translation>Name des Hosts</translation>
    </message>
    <message>
        <source>Name of the new preset</source>
        <translation>Name der neuen Vorgabe</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>New / base (lower is faster)</source>
        <translation>Neu / Basis (kleiner ist schneller)</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>No case has a time on both sides.</source>
        <translation>Kein Fall hat auf beiden Seiten eine Zeit.</translation>
    </message>
    <message>
        <source>No case is undecided. Select the rows to measure again.</source>
        <translation>Kein Fall ist unentschieden. Wählen Sie die erneut zu messenden Zeilen aus.</translation>
    </message>
    <message>
        <source>No case matches the filter. Change or clear it (Ctrl+F).</source>
        <translation>Kein Fall passt zum Filter. Ändern oder leeren Sie ihn (Strg+F).</translation>
    </message>
    <message>
        <source>No hosts yet. Add a machine below, and its GPUs appear beside the local ones.</source>
        <translation>Noch keine Hosts. Fügen Sie unten einen Rechner hinzu; seine GPUs erscheinen dann neben den lokalen.</translation>
    </message>
    <message>
        <source>No results yet.

Press Run (Ctrl+R) to measure the selected preset, or drop a kernel or a file of results on this window.</source>
        <translation>Noch keine Ergebnisse.

Messen Sie die gewählte Vorgabe mit „Starten“ (Strg+R), oder ziehen Sie einen Kernel oder eine Ergebnisdatei auf dieses Fenster.</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Streuung</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Nothing differs in their context.</source>
        <translation>Ihr Kontext unterscheidet sich nicht.</translation>
    </message>
    <message>
        <source>Notice</source>
        <translation>Meldung</translation>
    </message>
    <message>
        <source>Number of cases</source>
        <translation>Zahl der Fälle</translation>
    </message>
    <message>
        <source>Occupancy</source>
        <translation>Belegung</translation>
    </message>
    <message>
        <source>Of peak</source>
        <translation>Anteil der Spitze</translation>
    </message>
    <message>
        <source>On a machine with an AMD GPU, load the amdgpu driver and join the group render.</source>
        <translation>Laden Sie auf einem Rechner mit AMD-GPU den Treiber amdgpu und treten Sie der Gruppe render bei.</translation>
    </message>
    <message>
        <source>On a machine with an NVIDIA GPU, install NVIDIA&apos;s driver.</source>
        <translation>Installieren Sie auf einem Rechner mit NVIDIA-GPU den Treiber von NVIDIA.</translation>
    </message>
    <message>
        <source>One launch after the cache is emptied, on the device&apos;s clock</source>
        <translation>Ein Start nach dem Leeren des Caches, nach der Uhr des Geräts</translation>
    </message>
    <message>
        <source>Only the first %1 values are shown. Choose one under New to see another.</source>
        <translation>Nur die ersten %1 Werte werden gezeigt. Wählen Sie unter „Neu“ einen anderen.</translation>
    </message>
    <message>
        <source>Open a kernel of your own (Ctrl+O) to have it measured on every save</source>
        <translation>Öffnen Sie einen eigenen Kernel (Strg+O), um ihn bei jedem Speichern zu messen</translation>
    </message>
    <message>
        <source>Open a kernel</source>
        <translation>Kernel öffnen</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Other values</source>
        <translation>Andere Werte</translation>
    </message>
    <message>
        <source>Other values, as in block=32,128</source>
        <translation>Andere Werte, etwa block=32,128</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>Partition</translation>
    </message>
    <message>
        <source>Pin a baseline (Ctrl+B) to see what differs from its source.</source>
        <translation>Heften Sie eine Basis an (Strg+B), um die Unterschiede zu ihrem Quelltext zu sehen.</translation>
    </message>
    <message>
        <source>Pin as &amp;baseline</source>
        <translation>Als &amp;Basis anheften</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Puts this version&apos;s workers on a host that lacks them.</source>
        <translation>Bringt die Worker dieser Version auf einen Host, dem sie fehlen.</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Verhältnis</translation>
    </message>
    <message>
        <source>Ratios</source>
        <translation>Verhältnisse</translation>
    </message>
    <message>
        <source>Raw samples as CSV…</source>
        <translation>Rohe Messwerte als CSV…</translation>
    </message>
    <message>
        <source>Reached through</source>
        <translation>Erreicht über</translation>
    </message>
    <message>
        <source>Reading the run…</source>
        <translation>Der Lauf wird gelesen…</translation>
    </message>
    <message>
        <source>Registers</source>
        <translation>Register</translation>
    </message>
    <message>
        <source>Relative error</source>
        <translation>Relativer Fehler</translation>
    </message>
    <message>
        <source>Remove this preset</source>
        <translation>Diese Vorgabe entfernen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Replaces the values of axes. Put a space between axes: m=512 n=512 k=64,128</source>
        <translation>Ersetzt die Werte von Achsen. Trennen Sie Achsen mit Leerzeichen: m=512 n=512 k=64,128</translation>
    </message>
    <message>
        <source>Res&amp;ume</source>
        <translation>&amp;Fortsetzen</translation>
    </message>
    <message>
        <source>Reset columns</source>
        <translation>Spalten zurücksetzen</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Roofline chart</source>
        <translation>Roofline-Diagramm</translation>
    </message>
    <message>
        <source>Roofline</source>
        <translation>Roofline</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Run as CSV…</source>
        <translation>Lauf als CSV…</translation>
    </message>
    <message>
        <source>Run as Google Benchmark JSON…</source>
        <translation>Lauf als JSON für Google Benchmark…</translation>
    </message>
    <message>
        <source>Runs from %1 to %2</source>
        <translation>Läufe von %1 bis %2</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Samples in order</source>
        <translation>Messwerte der Reihe nach</translation>
    </message>
    <message>
        <source>Samples in time order</source>
        <translation>Messwerte in zeitlicher Folge</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Messwerte</translation>
    </message>
    <message>
        <source>Sampling stops when the median&apos;s 95% interval is this narrow.</source>
        <translation>Die Messung endet, sobald das 95-%-Intervall des Medians so schmal ist.</translation>
    </message>
    <message>
        <source>Save as preset</source>
        <translation>Als Vorgabe speichern</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>Saved. It also runs as: kscope run %1</source>
        <translation>Gespeichert. Sie läuft auch als: kscope run %1</translation>
    </message>
    <message>
        <source>Select a row or a point of the chart to see its samples, launch and context.</source>
        <translation>Wählen Sie eine Zeile oder einen Punkt des Diagramms, um Messwerte, Start und Kontext zu sehen.</translation>
    </message>
    <message>
        <source>Select the rows to export first.</source>
        <translation>Wählen Sie zuerst die zu exportierenden Zeilen aus.</translation>
    </message>
    <message>
        <source>Selected case</source>
        <translation>Gewählter Fall</translation>
    </message>
    <message>
        <source>Selected rows as CSV…</source>
        <translation>Ausgewählte Zeilen als CSV…</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>Reihen</translation>
    </message>
    <message>
        <source>Several kernels are named %1. Give each a name of its own.</source>
        <translation>Mehrere Kernel heißen %1. Geben Sie jedem einen eigenen Namen.</translation>
    </message>
    <message>
        <source>Share cases out</source>
        <translation>Fälle aufteilen</translation>
    </message>
    <message>
        <source>Shared memory</source>
        <translation>Shared Memory</translation>
    </message>
    <message>
        <source>Showing</source>
        <translation>Gezeigt</translation>
    </message>
    <message>
        <source>Shown run</source>
        <translation>Gezeigter Lauf</translation>
    </message>
    <message>
        <source>Shows the cases that have every word in their name or device.
Also: layout=left, best, failed</source>
        <translation>Zeigt die Fälle, in deren Name oder Gerät jedes Wort vorkommt.
Auch: layout=left, best, failed</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>Sortieren nach</translation>
    </message>
    <message>
        <source>Source text</source>
        <translation>Text der Quelldatei</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelltext</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Wird gestartet…</translation>
    </message>
    <message>
        <source>State of the run</source>
        <translation>Zustand des Laufs</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Stop, keeping the cases that have finished (Esc)</source>
        <translation>Stoppen und die fertigen Fälle behalten (Esc)</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Stil</translation>
    </message>
    <message>
        <source>Summary of the comparison</source>
        <translation>Zusammenfassung des Vergleichs</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Ziele</translation>
    </message>
    <message>
        <source>Test the host, or run on it, to wait for the queue.</source>
        <translation>Testen Sie den Host oder starten Sie dort einen Lauf, um in der Warteschlange zu warten.</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Testen</translation>
    </message>
    <message>
        <source>The Vulkan cases on an NVIDIA device, with matmul both on matrix units and without them.</source>
        <translation>Die Vulkan-Fälle auf einem NVIDIA-Gerät, matmul mit und ohne Matrixeinheiten.</translation>
    </message>
    <message>
        <source>The Vulkan cases that fit both the Adreno and the Mali targets.</source>
        <translation>Die Vulkan-Fälle, die zu den Zielen Adreno und Mali passen.</translation>
    </message>
    <message>
        <source>The cases that are not long-running, on a device that runs on the CPU.</source>
        <translation>Die Fälle, die nicht lange laufen, auf einem Gerät, das die CPU nutzt.</translation>
    </message>
    <message>
        <source>The code object cannot be read: %1</source>
        <translation>Das Codeobjekt ist nicht lesbar: %1</translation>
    </message>
    <message>
        <source>The database of runs.</source>
        <translation>Die Datenbank der Läufe.</translation>
    </message>
    <message>
        <source>The installed %1 does not know the target %2.</source>
        <translation>Das installierte %1 kennt das Ziel %2 nicht.</translation>
    </message>
    <message>
        <source>The kernel %1 is compiled for at most %2 threads a block, but the step asks for %3.</source>
        <translation>Der Kernel %1 ist für höchstens %2 Threads je Block kompiliert, der Schritt verlangt aber %3.</translation>
    </message>
    <message>
        <source>The kernel %1 needs %2 bytes of shared memory a block; this device allows %3.</source>
        <translation>Der Kernel %1 braucht %2 Bytes Shared Memory je Block; dieses Gerät erlaubt %3.</translation>
    </message>
    <message>
        <source>The kernel %1 takes %2 arguments, but the step passes %3.</source>
        <translation>Der Kernel %1 nimmt %2 Argumente, der Schritt übergibt aber %3.</translation>
    </message>
    <message>
        <source>The kernel %1 uses %2 registers a thread, which allows %3 threads a block, not %4.</source>
        <translation>Der Kernel %1 nutzt %2 Register je Thread; das erlaubt %3 Threads je Block, nicht %4.</translation>
    </message>
    <message>
        <source>The launch has so few blocks that only %1 of the compute units get any work.</source>
        <translation>Der Start hat so wenige Blöcke, dass nur %1 der Recheneinheiten Arbeit bekommen.</translation>
    </message>
    <message>
        <source>The library %1 cannot be loaded: %2</source>
        <translation>Die Bibliothek %1 kann nicht geladen werden: %2</translation>
    </message>
    <message>
        <source>The long-running CUDA cases.</source>
        <translation>Die lange laufenden CUDA-Fälle.</translation>
    </message>
    <message>
        <source>The long-running HIP cases.</source>
        <translation>Die lange laufenden HIP-Fälle.</translation>
    </message>
    <message>
        <source>The long-running Vulkan cases.</source>
        <translation>Die lange laufenden Vulkan-Fälle.</translation>
    </message>
    <message>
        <source>The most that the chip moves and computes: bandwidth by size, where the caches show, and peak arithmetic by type. The roofline is drawn from these.</source>
        <translation>Was der Chip höchstens bewegt und rechnet: Bandbreite nach Größe, an der sich die Caches zeigen, und Spitzenrechenleistung nach Typ. Daraus entsteht die Roofline.</translation>
    </message>
    <message>
        <source>The most time that one case is sampled for.</source>
        <translation>Die längste Zeit, die ein Fall gemessen wird.</translation>
    </message>
    <message>
        <source>The options give no machine code. An -arch option must name sm_NN, not compute_NN.</source>
        <translation>Die Optionen ergeben keinen Maschinencode. Eine Option -arch muss sm_NN nennen, nicht compute_NN.</translation>
    </message>
    <message>
        <source>The roofs come from the ceilings preset, which has not run on this device yet.</source>
        <translation>Die Dächer stammen aus der Vorgabe ceilings, die auf diesem Gerät noch nicht gelaufen ist.</translation>
    </message>
    <message>
        <source>The same as in %1.</source>
        <translation>Derselbe wie in %1.</translation>
    </message>
    <message>
        <source>The selection has a mistake; see under Axes.</source>
        <translation>Die Auswahl enthält einen Fehler; siehe unter „Achsen“.</translation>
    </message>
    <message>
        <source>The shown run&apos;s label, note and context appear here.</source>
        <translation>Hier erscheinen Bezeichnung, Notiz und Kontext des gezeigten Laufs.</translation>
    </message>
    <message>
        <source>The smallest change that counts, in percent or time. Rules for names come first:
launch=0.5us matmul.*f16=1% 3%</source>
        <translation>Die kleinste Änderung, die zählt, in Prozent oder als Zeit. Regeln für Namen stehen vorn:
launch=0.5us matmul.*f16=1% 3%</translation>
    </message>
    <message>
        <source>The tuned matrix-vector product beside the vendor&apos;s library. Both should come close to the memory&apos;s bandwidth.</source>
        <translation>Das optimierte Matrix-Vektor-Produkt neben der Bibliothek des Herstellers. Beide sollten der Speicherbandbreite nahekommen.</translation>
    </message>
    <message>
        <source>The usual suite: cuda, hip, vulkan-nvidia, x86_64 and comp-stats.</source>
        <translation>Die übliche Sammlung: cuda, hip, vulkan-nvidia, x86_64 und comp-stats.</translation>
    </message>
    <message>
        <source>The workers are on %1.</source>
        <translation>Die Worker sind auf %1.</translation>
    </message>
    <message>
        <source>The workload has no file %1.</source>
        <translation>Der Workload hat keine Datei %1.</translation>
    </message>
    <message>
        <source>There is no comparison to export. Set one up in Compare (Ctrl+2).</source>
        <translation>Es gibt keinen Vergleich zum Exportieren. Richten Sie unter „Vergleich“ (Strg+2) einen ein.</translation>
    </message>
    <message>
        <source>There is no kernel named %1. The source defines %2.</source>
        <translation>Es gibt keinen Kernel namens %1. Der Quelltext definiert %2.</translation>
    </message>
    <message>
        <source>There is no kernel named %1: the source defines none. A template needs an instantiation.</source>
        <translation>Es gibt keinen Kernel namens %1: Der Quelltext definiert keinen. Ein Template braucht eine Instanziierung.</translation>
    </message>
    <message>
        <source>There is no run to export yet.</source>
        <translation>Es gibt noch keinen Lauf zum Exportieren.</translation>
    </message>
    <message>
        <source>These axes do not fit in the chart, so it shows one of their values at a time.</source>
        <translation>Diese Achsen passen nicht ins Diagramm; es zeigt daher jeweils einen ihrer Werte.</translation>
    </message>
    <message>
        <source>These cases have no numbers to chart. The table says how each one ended.</source>
        <translation>Diese Fälle haben keine darstellbaren Zahlen. Die Tabelle zeigt, wie jeder endete.</translation>
    </message>
    <message>
        <source>This case has no time in any run.</source>
        <translation>Dieser Fall hat in keinem Lauf eine Zeit.</translation>
    </message>
    <message>
        <source>This run has no cases.</source>
        <translation>Dieser Lauf hat keine Fälle.</translation>
    </message>
    <message>
        <source>This run is the baseline. Choose another under New, or run again (Ctrl+R).</source>
        <translation>Dieser Lauf ist die Basis. Wählen Sie unter „Neu“ einen anderen, oder starten Sie erneut (Strg+R).</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>Dieser Lauf</translation>
    </message>
    <message>
        <source>This view shows no chart to export.</source>
        <translation>Diese Ansicht zeigt kein Diagramm zum Exportieren.</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>Tick a device to run on.</source>
        <translation>Haken Sie ein Gerät für den Lauf an.</translation>
    </message>
    <message>
        <source>Tick at least one value of each axis.</source>
        <translation>Haken Sie von jeder Achse mindestens einen Wert an.</translation>
    </message>
    <message>
        <source>Tick it to keep it beside the baseline in Compare.</source>
        <translation>Anhaken, um ihn im Vergleich neben der Basis zu halten.</translation>
    </message>
    <message>
        <source>Tile maps need an NVIDIA GPU from Hopper on.</source>
        <translation>Kachelabbildungen brauchen eine NVIDIA-GPU ab Hopper.</translation>
    </message>
    <message>
        <source>Time cap</source>
        <translation>Zeitgrenze</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Timeout</source>
        <translation>Zeitlimit je Start</translation>
    </message>
    <message>
        <source>Timer&apos;s floor</source>
        <translation>Timer-Untergrenze</translation>
    </message>
    <message>
        <source>Timer&apos;s tick</source>
        <translation>Timer-Auflösung</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Zeiten</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>Zeitmessung</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>Under the slope memory is the limit; under a level, arithmetic.</source>
        <translation>Unter der Schräge begrenzt der Speicher, unter einer Waagerechten die Rechenleistung.</translation>
    </message>
    <message>
        <source>Unpin &amp;baseline</source>
        <translation>&amp;Basis lösen</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation>Urteile</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Ansichten</translation>
    </message>
    <message>
        <source>Vulkan has no library %1</source>
        <translation>Vulkan hat keine Bibliothek %1</translation>
    </message>
    <message>
        <source>Vulkan has no tile maps</source>
        <translation>Vulkan hat keine Kachelabbildungen</translation>
    </message>
    <message>
        <source>Waiting for the first result…</source>
        <translation>Warten auf das erste Ergebnis…</translation>
    </message>
    <message>
        <source>Watching. Save a source, an include or the manifest to measure it again.</source>
        <translation>Beobachtung läuft. Speichern Sie Quelltext, Include oder Manifest, um erneut zu messen.</translation>
    </message>
    <message>
        <source>What a launch costs on each kind of stream, with an empty kernel of one thread. Compare the call alone (enqueue), a launch and a wait (round_trip), a sustained run (back_to_back) and a replayed graph or command buffer.</source>
        <translation>Was ein Start auf jeder Stream-Art kostet, mit einem leeren Kernel aus einem Thread. Vergleichen Sie den Aufruf allein (enqueue), Start mit Warten (round_trip), Dauerbetrieb (back_to_back) und einen wiederholten Graphen oder Befehlspuffer.</translation>
    </message>
    <message>
        <source>What a launch costs on each kind of stream. Look for the gap between a launch with a wait and a replayed graph.</source>
        <translation>Was ein Start auf jeder Stream-Art kostet. Achten Sie auf den Abstand zwischen Start mit Warten und wiederholtem Graphen.</translation>
    </message>
    <message>
        <source>What has changed since %1.</source>
        <translation>Was sich seit %1 geändert hat.</translation>
    </message>
    <message>
        <source>What to run</source>
        <translation>Was laufen soll</translation>
    </message>
    <message>
        <source>Whole run as JSON…</source>
        <translation>Ganzer Lauf als JSON…</translation>
    </message>
    <message>
        <source>Workers&apos; folder</source>
        <translation>Ordner der Worker</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>&quot;%1&quot; assigns with =; to compare, write ==</source>
        <translation>„%1“ weist mit = zu; zum Vergleichen schreiben Sie ==</translation>
    </message>
    <message>
        <source>&quot;%1&quot; calls a function with the wrong number of arguments</source>
        <translation>„%1“ ruft eine Funktion mit der falschen Zahl von Argumenten auf</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a label, because it already names a run</source>
        <translation>„%1“ kann keine Bezeichnung sein, weil es schon einen Lauf benennt</translation>
    </message>
    <message>
        <source>&quot;%1&quot; ends too soon</source>
        <translation>„%1“ endet zu früh</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a ? without its :</source>
        <translation>„%1“ hat ein ? ohne sein :</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a comma outside a function&apos;s arguments</source>
        <translation>„%1“ hat ein Komma außerhalb der Argumente einer Funktion</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in the column %2 is not a number</source>
        <translation>„%1“ in der Spalte %2 ist keine Zahl</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing, negative or not a number</source>
        <translation>„%1“ fehlt, ist negativ oder keine Zahl</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is negative</source>
        <translation>„%1“ ist negativ</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number</source>
        <translation>„%1“ ist keine Zahl</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a regular expression: %2</source>
        <translation>„%1“ ist kein regulärer Ausdruck: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a sound expression near &apos;%2&apos;</source>
        <translation>„%1“ ist bei &apos;%2&apos; kein gültiger Ausdruck</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a unit of time; the units are ns, us, ms and s</source>
        <translation>„%1“ ist keine Zeiteinheit; die Einheiten sind ns, us, ms und s</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of %2</source>
        <translation>„%1“ ist keines von %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; lacks a closing parenthesis</source>
        <translation>In „%1“ fehlt eine schließende Klammer</translation>
    </message>
    <message>
        <source>&quot;%1&quot; may have a decimal mark or a separator of thousands; save the numbers with no separators of thousands and with a decimal point</source>
        <translation>„%1“ kann ein Dezimal- oder ein Tausendertrennzeichen enthalten; speichern Sie die Zahlen ohne Tausendertrennzeichen und mit Dezimalpunkt</translation>
    </message>
    <message>
        <source>&quot;date&quot; is missing or is not like 2027-01-31T12:00:00Z</source>
        <translation>„date“ fehlt oder hat nicht die Form 2027-01-31T12:00:00Z</translation>
    </message>
    <message>
        <source>&quot;hex&quot; does not hold pairs of hexadecimal digits</source>
        <translation>„hex“ enthält keine Paare von Hexadezimalziffern</translation>
    </message>
    <message>
        <source>`matmul` lists the two buffers that are multiplied</source>
        <translation>`matmul` nennt die beiden Puffer, die multipliziert werden</translation>
    </message>
    <message>
        <source>a buffer of %1 bytes is past the %2 that the device can allocate at once</source>
        <translation>ein Puffer von %1 Bytes übersteigt die %2, die das Gerät auf einmal anlegen kann</translation>
    </message>
    <message>
        <source>a case has more axes than the limit of %1</source>
        <translation>ein Fall hat mehr Achsen als die Grenze von %1</translation>
    </message>
    <message>
        <source>a case ran on &quot;%1&quot;, which is not among the devices</source>
        <translation>ein Fall lief auf „%1“, das nicht unter den Geräten ist</translation>
    </message>
    <message>
        <source>a chart&apos;s file name ends in .png or .pdf</source>
        <translation>der Dateiname eines Diagramms endet auf .png oder .pdf</translation>
    </message>
    <message>
        <source>a context has more entries than the limit of %1</source>
        <translation>ein Kontext hat mehr Einträge als die Grenze von %1</translation>
    </message>
    <message>
        <source>a host is a table with the text launcher, and worker_dir if needed</source>
        <translation>ein Host ist eine Tabelle mit dem Text launcher und bei Bedarf worker_dir</translation>
    </message>
    <message>
        <source>a kernel that was handed to this stream did not run</source>
        <translation>ein an diesen Stream übergebener Kernel lief nicht</translation>
    </message>
    <message>
        <source>a manifest has at most %1 names</source>
        <translation>ein Manifest hat höchstens %1 Namen</translation>
    </message>
    <message>
        <source>a name is longer than the limit of %1 bytes</source>
        <translation>ein Name ist länger als die Grenze von %1 Bytes</translation>
    </message>
    <message>
        <source>a preset needs one of the keys include, manifests, workloads and tags</source>
        <translation>eine Vorgabe braucht einen der Schlüssel include, manifests, workloads und tags</translation>
    </message>
    <message>
        <source>a quotation mark is out of place</source>
        <translation>ein Anführungszeichen steht an falscher Stelle</translation>
    </message>
    <message>
        <source>a quoted word is not closed in &quot;%1&quot;</source>
        <translation>in „%1“ ist ein Wort in Anführungszeichen nicht geschlossen</translation>
    </message>
    <message>
        <source>a range rises from `from` to `to`, by a positive `step` or by `times` above 1</source>
        <translation>ein Bereich steigt von `from` bis `to`, um ein positives `step` oder um ein `times` über 1</translation>
    </message>
    <message>
        <source>a round has no samples, or one that is not a usable time</source>
        <translation>eine Runde hat keine Messwerte oder einen, der keine brauchbare Zeit ist</translation>
    </message>
    <message>
        <source>a selection includes at most %1 presets</source>
        <translation>eine Auswahl umfasst höchstens %1 Vorgaben</translation>
    </message>
    <message>
        <source>a single value has no interval; judged on a %1% threshold alone</source>
        <translation>ein Einzelwert hat kein Intervall; allein nach einer Schwelle von %1% beurteilt</translation>
    </message>
    <message>
        <source>a typed argument has one key, as in { f32 = &quot;1 / n&quot; }</source>
        <translation>ein typisiertes Argument hat einen Schlüssel, etwa { f32 = &quot;1 / n&quot; }</translation>
    </message>
    <message>
        <source>a word cannot be empty or hold a comma or a line break; list values as [&quot;a&quot;, &quot;b&quot;]</source>
        <translation>ein Wort darf nicht leer sein und weder Komma noch Zeilenumbruch enthalten; listen Sie Werte als [&quot;a&quot;, &quot;b&quot;] auf</translation>
    </message>
    <message>
        <source>a worker cannot be started: %1</source>
        <translation>ein Worker kann nicht gestartet werden: %1</translation>
    </message>
    <message>
        <source>a workload has at most %1 files and %2 MiB</source>
        <translation>ein Workload hat höchstens %1 Dateien und %2 MiB</translation>
    </message>
    <message>
        <source>a workload needs at least one step</source>
        <translation>ein Workload braucht mindestens einen Schritt</translation>
    </message>
    <message>
        <source>above the device&apos;s peak: %1% of its bandwidth, so a cache helps or the manifest&apos;s bytes are too many</source>
        <translation>über der Spitze des Geräts: %1% seiner Bandbreite; also hilft ein Cache, oder das Manifest nennt zu viele Bytes</translation>
    </message>
    <message>
        <source>all devices</source>
        <translation>alle Geräte</translation>
    </message>
    <message>
        <source>all others</source>
        <translation>alle anderen</translation>
    </message>
    <message>
        <source>among %1 cases, a change this size could be chance</source>
        <translation>unter %1 Fällen kann eine Änderung dieser Größe Zufall sein</translation>
    </message>
    <message>
        <source>an axis needs at least one value</source>
        <translation>eine Achse braucht mindestens einen Wert</translation>
    </message>
    <message>
        <source>an axis of [axes] cannot be conditional too; give it an entry with when = true instead</source>
        <translation>eine Achse aus [axes] kann nicht zugleich bedingt sein; geben Sie ihr stattdessen einen Eintrag mit when = true</translation>
    </message>
    <message>
        <source>an axis&apos;s value is a number, a word, true or false</source>
        <translation>der Wert einer Achse ist eine Zahl, ein Wort, true oder false</translation>
    </message>
    <message>
        <source>an expression has at most %1 characters</source>
        <translation>ein Ausdruck hat höchstens %1 Zeichen</translation>
    </message>
    <message>
        <source>an item of &quot;benchmarks&quot; is not an object</source>
        <translation>ein Eintrag von „benchmarks“ ist kein Objekt</translation>
    </message>
    <message>
        <source>another process was on the GPU</source>
        <translation>ein anderer Prozess nutzte die GPU</translation>
    </message>
    <message>
        <source>as needed</source>
        <translation>nach Bedarf</translation>
    </message>
    <message>
        <source>at index %1, `expect` reads element %2 of &apos;%3&apos;, which has %4 elements</source>
        <translation>beim Index %1 liest `expect` das Element %2 von &apos;%3&apos;, das %4 Elemente hat</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>auto</translation>
    </message>
    <message>
        <source>baseline</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>buffers: the shader binds %1, but the step passes %2</source>
        <translation>Puffer: der Shader bindet %1, der Schritt übergibt aber %2</translation>
    </message>
    <message>
        <source>cannot be locked to reserve the GPU: %1</source>
        <translation>kann zum Reservieren der GPU nicht gesperrt werden: %1</translation>
    </message>
    <message>
        <source>cannot be locked: %1</source>
        <translation>kann nicht gesperrt werden: %1</translation>
    </message>
    <message>
        <source>cannot be opened: %1</source>
        <translation>kann nicht geöffnet werden: %1</translation>
    </message>
    <message>
        <source>cannot be opened; check its folder&apos;s permissions and free space</source>
        <translation>kann nicht geöffnet werden; prüfen Sie Rechte und freien Platz des Ordners</translation>
    </message>
    <message>
        <source>cannot be read or written, perhaps because the disk is full: %1</source>
        <translation>kann nicht gelesen oder geschrieben werden, vielleicht ist der Datenträger voll: %1</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>kann nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>cannot be removed: %1</source>
        <translation>kann nicht entfernt werden: %1</translation>
    </message>
    <message>
        <source>cannot be started: %1</source>
        <translation>kann nicht gestartet werden: %1</translation>
    </message>
    <message>
        <source>cannot be used: %1</source>
        <translation>kann nicht verwendet werden: %1</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>kann nicht geschrieben werden: %1</translation>
    </message>
    <message>
        <source>cannot grow because the disk is full; what it held is safe</source>
        <translation>kann nicht wachsen, weil der Datenträger voll ist; der bisherige Inhalt ist sicher</translation>
    </message>
    <message>
        <source>checked</source>
        <translation>geprüft</translation>
    </message>
    <message>
        <source>checks nothing without `expect`</source>
        <translation>prüft ohne `expect` nichts</translation>
    </message>
    <message>
        <source>compile error</source>
        <translation>Kompilierfehler</translation>
    </message>
    <message>
        <source>compiling or preparing did not finish within %1 s</source>
        <translation>Kompilieren oder Vorbereiten endete nicht innerhalb von %1 s</translation>
    </message>
    <message>
        <source>connecting to %1</source>
        <translation>Verbindung zu %1 wird aufgebaut</translation>
    </message>
    <message>
        <source>connection lost</source>
        <translation>Verbindung verloren</translation>
    </message>
    <message>
        <source>crashed</source>
        <translation>abgestürzt</translation>
    </message>
    <message>
        <source>device fault</source>
        <translation>Gerätefehler</translation>
    </message>
    <message>
        <source>divides by zero or overflows</source>
        <translation>teilt durch null oder läuft über</translation>
    </message>
    <message>
        <source>drifting: the last rounds took %1% of the time of the first</source>
        <translation>driftet: die letzten Runden brauchten %1% der Zeit der ersten</translation>
    </message>
    <message>
        <source>each row needs %1 values</source>
        <translation>jede Zeile braucht %1 Werte</translation>
    </message>
    <message>
        <source>exists already; choose another folder</source>
        <translation>existiert bereits; wählen Sie einen anderen Ordner</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fehlgeschlagen</translation>
    </message>
    <message>
        <source>faster</source>
        <translation>schneller</translation>
    </message>
    <message>
        <source>files cannot be watched: %1</source>
        <translation>Dateien können nicht beobachtet werden: %1</translation>
    </message>
    <message>
        <source>geometric mean %1×</source>
        <translation>geometrisches Mittel %1×</translation>
    </message>
    <message>
        <source>gives %1, which is not a whole number; ceil() and floor() round</source>
        <translation>ergibt %1, keine ganze Zahl; ceil() und floor() runden</translation>
    </message>
    <message>
        <source>gives %1, which is not an integer; to pass a float, write { f32 = &quot;%2&quot; }</source>
        <translation>ergibt %1, keine ganze Zahl; für eine Gleitkommazahl schreiben Sie { f32 = &quot;%2&quot; }</translation>
    </message>
    <message>
        <source>gives %1, which is not between %2 and %3</source>
        <translation>ergibt %1, was nicht zwischen %2 und %3 liegt</translation>
    </message>
    <message>
        <source>gives the word &apos;%1&apos; where a number is needed</source>
        <translation>ergibt das Wort &apos;%1&apos;, wo eine Zahl nötig ist</translation>
    </message>
    <message>
        <source>has no medians, so means were taken</source>
        <translation>hat keine Mediane; daher wurden Mittelwerte genommen</translation>
    </message>
    <message>
        <source>has no source for %1</source>
        <translation>hat keinen Quelltext für %1</translation>
    </message>
    <message>
        <source>has no workload.toml beside it; `kscope new FOLDER` makes one to start from</source>
        <translation>hat keine workload.toml neben sich; `kscope new ORDNER` legt eine als Anfang an</translation>
    </message>
    <message>
        <source>has() takes a word in single quotes, not %1</source>
        <translation>has() erwartet ein Wort in einfachen Anführungszeichen, nicht %1</translation>
    </message>
    <message>
        <source>holds %1 elements, but the buffer %2 has %3</source>
        <translation>enthält %1 Elemente, der Puffer %2 hat aber %3</translation>
    </message>
    <message>
        <source>holds %1 elements, but the buffer %2 is %3; convert it with astype()</source>
        <translation>enthält Elemente vom Typ %1, der Puffer %2 ist aber %3; wandeln Sie mit astype() um</translation>
    </message>
    <message>
        <source>holds elements of type &apos;%1&apos;, which no buffer can have; convert it with astype()</source>
        <translation>enthält Elemente vom Typ &apos;%1&apos;, den kein Puffer haben kann; wandeln Sie mit astype() um</translation>
    </message>
    <message>
        <source>holds no cases</source>
        <translation>enthält keine Fälle</translation>
    </message>
    <message>
        <source>imported</source>
        <translation>importiert</translation>
    </message>
    <message>
        <source>interrupted</source>
        <translation>unterbrochen</translation>
    </message>
    <message>
        <source>is JSON, but not that of Google Benchmark, NVBench or Kernelscope</source>
        <translation>ist JSON, aber nicht das von Google Benchmark, NVBench oder Kernelscope</translation>
    </message>
    <message>
        <source>is UTF-16 or binary; save it as UTF-8 text</source>
        <translation>ist UTF-16 oder binär; speichern Sie die Datei als UTF-8-Text</translation>
    </message>
    <message>
        <source>is another program&apos;s database; it was left as it is</source>
        <translation>ist die Datenbank eines anderen Programms; sie blieb unverändert</translation>
    </message>
    <message>
        <source>is corrupt (%1); it was left as it is</source>
        <translation>ist beschädigt (%1); die Datei blieb unverändert</translation>
    </message>
    <message>
        <source>is cut short before its first whole case</source>
        <translation>bricht vor dem ersten vollständigen Fall ab</translation>
    </message>
    <message>
        <source>is cut short</source>
        <translation>ist abgeschnitten</translation>
    </message>
    <message>
        <source>is cut short; the rows that are whole were kept</source>
        <translation>ist abgeschnitten; die vollständigen Zeilen wurden behalten</translation>
    </message>
    <message>
        <source>is empty</source>
        <translation>ist leer</translation>
    </message>
    <message>
        <source>is in Fortran order; save numpy.ascontiguousarray() of it</source>
        <translation>ist in Fortran-Reihenfolge; speichern Sie numpy.ascontiguousarray() davon</translation>
    </message>
    <message>
        <source>is in version %1 of NVBench&apos;s format, and only version 1 can be read</source>
        <translation>hat Version %1 des NVBench-Formats; lesbar ist nur Version 1</translation>
    </message>
    <message>
        <source>is kept locked by another program</source>
        <translation>wird von einem anderen Programm gesperrt gehalten</translation>
    </message>
    <message>
        <source>is larger than the limit of %1 MiB</source>
        <translation>ist größer als die Grenze von %1 MiB</translation>
    </message>
    <message>
        <source>is neither JSON nor CSV with the columns of a Kernelscope run (case, status, median_ns) or of Google Benchmark (name, real_time)</source>
        <translation>ist weder JSON noch CSV mit den Spalten eines Kernelscope-Laufs (case, status, median_ns) oder von Google Benchmark (name, real_time)</translation>
    </message>
    <message>
        <source>is nested deeper than the limit of %1</source>
        <translation>ist tiefer verschachtelt als die Grenze von %1</translation>
    </message>
    <message>
        <source>is not a Kernelscope database, or is corrupt; it was left as it is</source>
        <translation>ist keine Kernelscope-Datenbank oder ist beschädigt; die Datei blieb unverändert</translation>
    </message>
    <message>
        <source>is not a NumPy .npy file</source>
        <translation>ist keine .npy-Datei von NumPy</translation>
    </message>
    <message>
        <source>is read-only, so nothing can be stored in it or changed</source>
        <translation>ist schreibgeschützt; darin kann nichts gespeichert oder geändert werden</translation>
    </message>
    <message>
        <source>is the database of runs; choose another file</source>
        <translation>ist die Datenbank der Läufe; wählen Sie eine andere Datei</translation>
    </message>
    <message>
        <source>it failed with %1 and now fails with %2</source>
        <translation>er scheiterte mit %1 und scheitert jetzt mit %2</translation>
    </message>
    <message>
        <source>it failed with %1 and now passes</source>
        <translation>er scheiterte mit %1 und besteht jetzt</translation>
    </message>
    <message>
        <source>it is not clear which devices to compare: the base has %1 and the new run has %2; name one as RUN@DEVICE</source>
        <translation>es ist unklar, welche Geräte zu vergleichen sind: die Basis hat %1 und der neue Lauf %2; nennen Sie eines als LAUF@GERÄT</translation>
    </message>
    <message>
        <source>it passed and now fails with %1</source>
        <translation>er bestand und scheitert jetzt mit %1</translation>
    </message>
    <message>
        <source>it was not timed on both sides</source>
        <translation>er wurde nicht auf beiden Seiten gemessen</translation>
    </message>
    <message>
        <source>its job is waiting in the queue</source>
        <translation>sein Auftrag wartet in der Warteschlange</translation>
    </message>
    <message>
        <source>its new status is %1</source>
        <translation>sein neuer Status ist %1</translation>
    </message>
    <message>
        <source>its status in the base is %1</source>
        <translation>sein Status in der Basis ist %1</translation>
    </message>
    <message>
        <source>its status is %1</source>
        <translation>sein Status ist %1</translation>
    </message>
    <message>
        <source>lavapipe ends a shader&apos;s loops after 65,535 iterations, so a correct kernel with longer ones fails too</source>
        <translation>lavapipe beendet die Schleifen eines Shaders nach 65.535 Durchläufen; daher scheitert auch ein richtiger Kernel mit längeren</translation>
    </message>
    <message>
        <source>medians with 95% intervals</source>
        <translation>Mediane mit 95-%-Intervallen</translation>
    </message>
    <message>
        <source>must be a number</source>
        <translation>muss eine Zahl sein</translation>
    </message>
    <message>
        <source>must be a number, or an expression in quotes</source>
        <translation>muss eine Zahl oder ein Ausdruck in Anführungszeichen sein</translation>
    </message>
    <message>
        <source>must be a table</source>
        <translation>muss eine Tabelle sein</translation>
    </message>
    <message>
        <source>must be text in quotes</source>
        <translation>muss Text in Anführungszeichen sein</translation>
    </message>
    <message>
        <source>must be text, a finite number, or a whole one up to 2^53</source>
        <translation>muss Text, eine endliche Zahl oder eine ganze bis 2^53 sein</translation>
    </message>
    <message>
        <source>must end in .cu, .hip or .comp, or be a table by back end</source>
        <translation>muss auf .cu, .hip oder .comp enden oder eine Tabelle nach Backend sein</translation>
    </message>
    <message>
        <source>near the timer&apos;s floor: an empty kernel reads %1% of this time</source>
        <translation>nahe der Timer-Untergrenze: ein leerer Kernel misst %1% dieser Zeit</translation>
    </message>
    <message>
        <source>needs %1 MiB of memory; the device has %2</source>
        <translation>braucht %1 MiB Speicher; das Gerät hat %2</translation>
    </message>
    <message>
        <source>needs %1 bindings; this target allows %2</source>
        <translation>braucht %1 Bindungen; dieses Ziel erlaubt %2</translation>
    </message>
    <message>
        <source>needs %1 bytes in one binding; this target allows %2</source>
        <translation>braucht %1 Bytes in einer Bindung; dieses Ziel erlaubt %2</translation>
    </message>
    <message>
        <source>needs %1 bytes in the buffer %2; this target allows %3</source>
        <translation>braucht %1 Bytes im Puffer %2; dieses Ziel erlaubt %3</translation>
    </message>
    <message>
        <source>needs %1 bytes of push constants; this target allows %2</source>
        <translation>braucht %1 Bytes Push-Konstanten; dieses Ziel erlaubt %2</translation>
    </message>
    <message>
        <source>needs %1 bytes of shared memory a workgroup; this target allows %2</source>
        <translation>braucht %1 Bytes Shared Memory je Arbeitsgruppe; dieses Ziel erlaubt %2</translation>
    </message>
    <message>
        <source>needs %1 threads a workgroup along %2; this target allows %3</source>
        <translation>braucht %1 Threads je Arbeitsgruppe entlang %2; dieses Ziel erlaubt %3</translation>
    </message>
    <message>
        <source>needs %1 threads a workgroup; this target allows %2</source>
        <translation>braucht %1 Threads je Arbeitsgruppe; dieses Ziel erlaubt %2</translation>
    </message>
    <message>
        <source>needs %1 workgroups along %2; this target allows %3</source>
        <translation>braucht %1 Arbeitsgruppen entlang %2; dieses Ziel erlaubt %3</translation>
    </message>
    <message>
        <source>needs %1</source>
        <translation>braucht %1</translation>
    </message>
    <message>
        <source>needs %1, which shaderc %2 lacks; install micromamba and run scripts/run again to build with a newer one</source>
        <translation>braucht %1, das shaderc %2 fehlt; installieren Sie micromamba und führen Sie scripts/run erneut aus, um mit einem neueren zu bauen</translation>
    </message>
    <message>
        <source>needs %1, which this target lacks</source>
        <translation>braucht %1, das diesem Ziel fehlt</translation>
    </message>
    <message>
        <source>needs the stream kind %1; this target has %2</source>
        <translation>braucht die Stream-Art %1; dieses Ziel hat %2</translation>
    </message>
    <message>
        <source>no NVIDIA driver is installed</source>
        <translation>kein NVIDIA-Treiber ist installiert</translation>
    </message>
    <message>
        <source>no Vulkan driver could start (%1)</source>
        <translation>kein Vulkan-Treiber konnte starten (%1)</translation>
    </message>
    <message>
        <source>no Vulkan driver is installed</source>
        <translation>kein Vulkan-Treiber ist installiert</translation>
    </message>
    <message>
        <source>no answer within %1 s</source>
        <translation>keine Antwort innerhalb von %1 s</translation>
    </message>
    <message>
        <source>no case of run %1 has %2=%3</source>
        <translation>kein Fall des Laufs %1 hat %2=%3</translation>
    </message>
    <message>
        <source>no case of run %1 is selected</source>
        <translation>kein Fall des Laufs %1 ist ausgewählt</translation>
    </message>
    <message>
        <source>no case ran on both sides; cases match by workload and axes, and by their timing</source>
        <translation>kein Fall lief auf beiden Seiten; Fälle werden nach Workload, Achsen und Art der Zeitmessung gepaart</translation>
    </message>
    <message>
        <source>no device offers Vulkan 1.1 with a compute queue</source>
        <translation>kein Gerät bietet Vulkan 1.1 mit einer Compute-Queue</translation>
    </message>
    <message>
        <source>no run has the id or the label &quot;%1&quot;</source>
        <translation>kein Lauf hat die Nummer oder die Bezeichnung „%1“</translation>
    </message>
    <message>
        <source>no step runs in the case %1</source>
        <translation>im Fall %1 läuft kein Schritt</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>not run</source>
        <translation>nicht gelaufen</translation>
    </message>
    <message>
        <source>nothing is selected; name a preset or a workload</source>
        <translation>nichts ist ausgewählt; nennen Sie eine Vorgabe oder einen Workload</translation>
    </message>
    <message>
        <source>numbers: the shader&apos;s push constants hold %1, but the step passes %2</source>
        <translation>Zahlen: die Push-Konstanten des Shaders enthalten %1, der Schritt übergibt aber %2</translation>
    </message>
    <message>
        <source>one entry has more values than the limit of %1</source>
        <translation>ein Eintrag hat mehr Werte als die Grenze von %1</translation>
    </message>
    <message>
        <source>only a workload that was opened from its files can be watched</source>
        <translation>nur ein aus seinen Dateien geöffneter Workload kann beobachtet werden</translation>
    </message>
    <message>
        <source>only in base</source>
        <translation>nur in Basis</translation>
    </message>
    <message>
        <source>only in new</source>
        <translation>nur in Neu</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>optional</translation>
    </message>
    <message>
        <source>out of memory</source>
        <translation>Speicher erschöpft</translation>
    </message>
    <message>
        <source>precision not reached: such times differ more than that from one process to the next</source>
        <translation>Genauigkeit nicht erreicht: solche Zeiten schwanken von Prozess zu Prozess stärker</translation>
    </message>
    <message>
        <source>precision not reached: the cap on wall time ended the sampling</source>
        <translation>Genauigkeit nicht erreicht: die Zeitgrenze beendete die Messung</translation>
    </message>
    <message>
        <source>ranges have at most %1 values</source>
        <translation>Bereiche haben höchstens %1 Werte</translation>
    </message>
    <message>
        <source>reads %1 elements of &apos;%2&apos;, which has %3</source>
        <translation>liest %1 Elemente von &apos;%2&apos;, das %3 hat</translation>
    </message>
    <message>
        <source>roof</source>
        <translation>Dach</translation>
    </message>
    <message>
        <source>run %1 (%2)</source>
        <translation>Lauf %1 (%2)</translation>
    </message>
    <message>
        <source>run %1 does not hold the source of %2, so it cannot be measured again</source>
        <translation>Lauf %1 enthält den Quelltext von %2 nicht; daher kann nicht erneut gemessen werden</translation>
    </message>
    <message>
        <source>run %1 has no case %2</source>
        <translation>Lauf %1 hat keinen Fall %2</translation>
    </message>
    <message>
        <source>run %1 has no device %2; it has %3</source>
        <translation>Lauf %1 hat kein Gerät %2; er hat %3</translation>
    </message>
    <message>
        <source>run %1 has no unfinished case</source>
        <translation>Lauf %1 hat keinen unfertigen Fall</translation>
    </message>
    <message>
        <source>run %1 is still running</source>
        <translation>Lauf %1 läuft noch</translation>
    </message>
    <message>
        <source>run %1 was made on %2, which %3 is not</source>
        <translation>Lauf %1 entstand auf %2, und %3 ist das nicht</translation>
    </message>
    <message>
        <source>run %1</source>
        <translation>Lauf %1</translation>
    </message>
    <message>
        <source>running</source>
        <translation>läuft</translation>
    </message>
    <message>
        <source>runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>same</source>
        <translation>gleich</translation>
    </message>
    <message>
        <source>size_of() takes an element type, not %1</source>
        <translation>size_of() erwartet einen Elementtyp, nicht %1</translation>
    </message>
    <message>
        <source>slower</source>
        <translation>langsamer</translation>
    </message>
    <message>
        <source>software device, on the CPU</source>
        <translation>Softwaregerät, auf der CPU</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>gestoppt</translation>
    </message>
    <message>
        <source>takes one to three sizes</source>
        <translation>nimmt ein bis drei Größen</translation>
    </message>
    <message>
        <source>takes only these words: %1</source>
        <translation>nimmt nur diese Wörter: %1</translation>
    </message>
    <message>
        <source>the GPU&apos;s clocks dropped while this was measured</source>
        <translation>der Takt der GPU sank während dieser Messung</translation>
    </message>
    <message>
        <source>the Vulkan driver failed (%1)</source>
        <translation>der Vulkan-Treiber ist gescheitert (%1)</translation>
    </message>
    <message>
        <source>the Vulkan driver is out of memory (%1)</source>
        <translation>dem Vulkan-Treiber fehlt Speicher (%1)</translation>
    </message>
    <message>
        <source>the axis &apos;%1&apos; is given twice</source>
        <translation>die Achse &apos;%1&apos; ist zweimal angegeben</translation>
    </message>
    <message>
        <source>the cases of run %1 have no such numbers to chart</source>
        <translation>die Fälle des Laufs %1 haben keine solchen Zahlen für ein Diagramm</translation>
    </message>
    <message>
        <source>the change is past the threshold of %1%, but could be noise</source>
        <translation>die Änderung liegt über der Schwelle von %1%, kann aber Rauschen sein</translation>
    </message>
    <message>
        <source>the change is within the threshold of %1%, but its interval is not</source>
        <translation>die Änderung liegt innerhalb der Schwelle von %1%, ihr Intervall aber nicht</translation>
    </message>
    <message>
        <source>the code is not a SPIR-V compute shader</source>
        <translation>der Code ist kein SPIR-V-Compute-Shader</translation>
    </message>
    <message>
        <source>the connection to %1 was lost</source>
        <translation>die Verbindung zu %1 ging verloren</translation>
    </message>
    <message>
        <source>the device did not finish within %1 s</source>
        <translation>das Gerät wurde nicht innerhalb von %1 s fertig</translation>
    </message>
    <message>
        <source>the device finished without writing its timestamps</source>
        <translation>das Gerät wurde fertig, ohne seine Zeitstempel zu schreiben</translation>
    </message>
    <message>
        <source>the device has no memory of the kind that the buffer needs</source>
        <translation>das Gerät hat keinen Speicher der Art, die der Puffer braucht</translation>
    </message>
    <message>
        <source>the device was lost, as after a stray access or a kernel that runs past the driver&apos;s time limit (%1)</source>
        <translation>das Gerät ging verloren, wie nach einem Fehlzugriff oder einem Kernel über dem Zeitlimit des Treibers (%1)</translation>
    </message>
    <message>
        <source>the driver did not answer</source>
        <translation>der Treiber antwortete nicht</translation>
    </message>
    <message>
        <source>the file gives no cold GPU time for it</source>
        <translation>die Datei nennt dafür keine kalte GPU-Zeit</translation>
    </message>
    <message>
        <source>the file gives no time for it</source>
        <translation>die Datei nennt dafür keine Zeit</translation>
    </message>
    <message>
        <source>the filter is not a regular expression: %1</source>
        <translation>der Filter ist kein regulärer Ausdruck: %1</translation>
    </message>
    <message>
        <source>the first %1 values; filter to see others</source>
        <translation>die ersten %1 Werte; filtern Sie, um andere zu sehen</translation>
    </message>
    <message>
        <source>the host ran out of memory</source>
        <translation>dem Host ging der Speicher aus</translation>
    </message>
    <message>
        <source>the kernel did not finish within %1 s</source>
        <translation>der Kernel wurde nicht innerhalb von %1 s fertig</translation>
    </message>
    <message>
        <source>the kernel works in place, so each hot sample is a single launch</source>
        <translation>der Kernel arbeitet an Ort und Stelle; daher ist jeder heiße Messwert ein einzelner Start</translation>
    </message>
    <message>
        <source>the kernel wrote before the start of %1, at element %2</source>
        <translation>der Kernel schrieb vor den Anfang von %1, beim Element %2</translation>
    </message>
    <message>
        <source>the kernel wrote past the end of %1, at element %2 of %3</source>
        <translation>der Kernel schrieb hinter das Ende von %1, beim Element %2 von %3</translation>
    </message>
    <message>
        <source>the key &apos;%1&apos; is missing</source>
        <translation>der Schlüssel &apos;%1&apos; fehlt</translation>
    </message>
    <message>
        <source>the launcher &apos;%1&apos; is not one command with its arguments; quote any of | &amp; ; &lt; &gt; ( ) { } `</source>
        <translation>der Startbefehl &apos;%1&apos; ist nicht ein einzelner Befehl mit Argumenten; setzen Sie | &amp; ; &lt; &gt; ( ) { } ` in Anführungszeichen</translation>
    </message>
    <message>
        <source>the manifest has no [[reference_steps]]</source>
        <translation>das Manifest hat keine [[reference_steps]]</translation>
    </message>
    <message>
        <source>the name &apos;%1&apos; is reserved; choose another</source>
        <translation>der Name &apos;%1&apos; ist reserviert; wählen Sie einen anderen</translation>
    </message>
    <message>
        <source>the number of arguments of %1() is %2, not %3</source>
        <translation>die Zahl der Argumente von %1() ist %2, nicht %3</translation>
    </message>
    <message>
        <source>the preset &apos;%1&apos; cannot include itself</source>
        <translation>die Vorgabe &apos;%1&apos; kann sich nicht selbst einschließen</translation>
    </message>
    <message>
        <source>the product has %1 elements, but &apos;%2&apos; has %3</source>
        <translation>das Produkt hat %1 Elemente, &apos;%2&apos; hat aber %3</translation>
    </message>
    <message>
        <source>the push constant %1 is %2, but the step passes %3 as %4</source>
        <translation>die Push-Konstante %1 ist %2, der Schritt übergibt aber %3 als %4</translation>
    </message>
    <message>
        <source>the push constant %1 is not a number, a vector or an array of them</source>
        <translation>die Push-Konstante %1 ist weder Zahl noch Vektor noch ein Feld davon</translation>
    </message>
    <message>
        <source>the reference for %1 holds no finite number, so it can confirm nothing</source>
        <translation>die Referenz für %1 enthält keine endliche Zahl und kann daher nichts bestätigen</translation>
    </message>
    <message>
        <source>the run ended before this case</source>
        <translation>der Lauf endete vor diesem Fall</translation>
    </message>
    <message>
        <source>the selection has %1 combinations, and the limit is %2; give its axes fewer values</source>
        <translation>die Auswahl hat %1 Kombinationen, die Grenze ist %2; geben Sie ihren Achsen weniger Werte</translation>
    </message>
    <message>
        <source>the selection has no axis &apos;%1&apos;; did you mean &apos;%2&apos;? Its axes are: %3</source>
        <translation>die Auswahl hat keine Achse &apos;%1&apos;; war &apos;%2&apos; gemeint? Ihre Achsen sind: %3</translation>
    </message>
    <message>
        <source>the selection holds no case for the chosen devices</source>
        <translation>die Auswahl enthält keinen Fall für die gewählten Geräte</translation>
    </message>
    <message>
        <source>the shader has more than %1 bytes of push constants</source>
        <translation>der Shader hat mehr als %1 Bytes Push-Konstanten</translation>
    </message>
    <message>
        <source>the shader&apos;s local size is %1, but the step&apos;s block is %2</source>
        <translation>die lokale Größe des Shaders ist %1, der Block des Schritts aber %2</translation>
    </message>
    <message>
        <source>the shader&apos;s resource %1 is not a single storage buffer in set 0</source>
        <translation>die Ressource %1 des Shaders ist kein einzelner Storage-Puffer in Set 0</translation>
    </message>
    <message>
        <source>the source of this result was not stored</source>
        <translation>der Quelltext dieses Ergebnisses wurde nicht gespeichert</translation>
    </message>
    <message>
        <source>the threshold &quot;%1&quot; does not end in a percentage or a time, such as 3% or 0.5us</source>
        <translation>die Schwelle „%1“ endet nicht auf eine Prozentangabe oder eine Zeit wie 3% oder 0.5us</translation>
    </message>
    <message>
        <source>the top object has more members than the limit of %1</source>
        <translation>das oberste Objekt hat mehr Einträge als die Grenze von %1</translation>
    </message>
    <message>
        <source>the uncertainty of this time is out of range</source>
        <translation>die Unsicherheit dieser Zeit liegt außerhalb des gültigen Bereichs</translation>
    </message>
    <message>
        <source>the worker crashed (%1) after saying: %2</source>
        <translation>der Worker stürzte ab (%1), nach der Meldung: %2</translation>
    </message>
    <message>
        <source>the worker crashed (%1)</source>
        <translation>der Worker stürzte ab (%1)</translation>
    </message>
    <message>
        <source>the worker ended before it said anything</source>
        <translation>der Worker endete, bevor er sich meldete</translation>
    </message>
    <message>
        <source>the worker is of another version: %1, where this program is %2</source>
        <translation>der Worker hat eine andere Version: %1, dieses Programm hat %2</translation>
    </message>
    <message>
        <source>the worker stopped answering</source>
        <translation>der Worker antwortet nicht mehr</translation>
    </message>
    <message>
        <source>the worker&apos;s output is garbled</source>
        <translation>die Ausgabe des Workers ist verstümmelt</translation>
    </message>
    <message>
        <source>the workers could not be copied to %1: %2</source>
        <translation>die Worker konnten nicht nach %1 kopiert werden: %2</translation>
    </message>
    <message>
        <source>the working set fits in the L2 cache, so this is not the speed of memory</source>
        <translation>die Arbeitsmenge passt in den L2-Cache; dies ist also nicht die Geschwindigkeit des Speichers</translation>
    </message>
    <message>
        <source>the workload needs %1</source>
        <translation>der Workload braucht %1</translation>
    </message>
    <message>
        <source>there are more axes than the limit of %1</source>
        <translation>es gibt mehr Achsen als die Grenze von %1</translation>
    </message>
    <message>
        <source>there are more cases than the limit of %1</source>
        <translation>es gibt mehr Fälle als die Grenze von %1</translation>
    </message>
    <message>
        <source>there are more columns than the limit of %1</source>
        <translation>es gibt mehr Spalten als die Grenze von %1</translation>
    </message>
    <message>
        <source>there are more devices than the limit of %1</source>
        <translation>es gibt mehr Geräte als die Grenze von %1</translation>
    </message>
    <message>
        <source>there are no runs yet</source>
        <translation>es gibt noch keine Läufe</translation>
    </message>
    <message>
        <source>there is no Vulkan device %1</source>
        <translation>es gibt kein Vulkan-Gerät %1</translation>
    </message>
    <message>
        <source>there is no chart to save</source>
        <translation>es gibt kein Diagramm zum Speichern</translation>
    </message>
    <message>
        <source>there is no device %1; `kscope devices` lists them</source>
        <translation>es gibt kein Gerät %1; `kscope devices` listet sie auf</translation>
    </message>
    <message>
        <source>there is no device; `kscope devices` says why</source>
        <translation>es gibt kein Gerät; `kscope devices` nennt den Grund</translation>
    </message>
    <message>
        <source>there is no file &apos;%1&apos; beside the manifest</source>
        <translation>neben dem Manifest gibt es keine Datei &apos;%1&apos;</translation>
    </message>
    <message>
        <source>there is no function &apos;%1&apos;; did you mean &apos;%2&apos;?</source>
        <translation>es gibt keine Funktion &apos;%1&apos;; war &apos;%2&apos; gemeint?</translation>
    </message>
    <message>
        <source>there is no home folder; set HOME or %1</source>
        <translation>es gibt keinen persönlichen Ordner; setzen Sie HOME oder %1</translation>
    </message>
    <message>
        <source>there is no host named &apos;%1&apos;; `kscope hosts` lists them</source>
        <translation>es gibt keinen Host namens &apos;%1&apos;; `kscope hosts` listet sie auf</translation>
    </message>
    <message>
        <source>there is no key &apos;%1&apos; here; did you mean &apos;%2&apos;? The keys are: %3</source>
        <translation>hier gibt es keinen Schlüssel &apos;%1&apos;; war &apos;%2&apos; gemeint? Die Schlüssel sind: %3</translation>
    </message>
    <message>
        <source>there is no name &apos;%1&apos; here; did you mean &apos;%2&apos;? A word goes in single quotes</source>
        <translation>hier gibt es keinen Namen &apos;%1&apos;; war &apos;%2&apos; gemeint? Ein Wort steht in einfachen Anführungszeichen</translation>
    </message>
    <message>
        <source>there is no preset &apos;%1&apos;; did you mean &apos;%2&apos;? The presets are: %3</source>
        <translation>es gibt keine Vorgabe &apos;%1&apos;; war &apos;%2&apos; gemeint? Die Vorgaben sind: %3</translation>
    </message>
    <message>
        <source>there is no run %1</source>
        <translation>es gibt keinen Lauf %1</translation>
    </message>
    <message>
        <source>this build has no %1</source>
        <translation>dieser Build hat kein %1</translation>
    </message>
    <message>
        <source>this case has no name</source>
        <translation>dieser Fall hat keinen Namen</translation>
    </message>
    <message>
        <source>this is a mean; the file has no median</source>
        <translation>dies ist ein Mittelwert; die Datei hat keinen Median</translation>
    </message>
    <message>
        <source>this is not TOML: %1</source>
        <translation>dies ist kein TOML: %1</translation>
    </message>
    <message>
        <source>this is not UTF-8 text; save the file as UTF-8</source>
        <translation>dies ist kein UTF-8-Text; speichern Sie die Datei als UTF-8</translation>
    </message>
    <message>
        <source>this is not valid JSON: %1</source>
        <translation>dies ist kein gültiges JSON: %1</translation>
    </message>
    <message>
        <source>this queue has no timestamps; the timing &quot;host&quot; needs none</source>
        <translation>diese Queue hat keine Zeitstempel; die Zeitmessung „host“ braucht keine</translation>
    </message>
    <message>
        <source>this row has %1 cells and the header has %2</source>
        <translation>diese Zeile hat %1 Zellen, die Kopfzeile %2</translation>
    </message>
    <message>
        <source>this time has no unit</source>
        <translation>diese Zeit hat keine Einheit</translation>
    </message>
    <message>
        <source>this worker only compiles</source>
        <translation>dieser Worker kompiliert nur</translation>
    </message>
    <message>
        <source>timed out</source>
        <translation>Zeit überschritten</translation>
    </message>
    <message>
        <source>two columns are named &quot;%1&quot;</source>
        <translation>zwei Spalten heißen „%1“</translation>
    </message>
    <message>
        <source>two modes: the samples gather at two times, %1% apart</source>
        <translation>zwei Moden: die Messwerte häufen sich bei zwei Zeiten im Abstand von %1%</translation>
    </message>
    <message>
        <source>two workloads of the selection are named &apos;%1&apos;; change `name` in one manifest</source>
        <translation>zwei Workloads der Auswahl heißen &apos;%1&apos;; ändern Sie `name` in einem Manifest</translation>
    </message>
    <message>
        <source>unchecked</source>
        <translation>ungeprüft</translation>
    </message>
    <message>
        <source>unchecked: %1</source>
        <translation>ungeprüft: %1</translation>
    </message>
    <message>
        <source>undecided</source>
        <translation>unentschieden</translation>
    </message>
    <message>
        <source>unknown feature &quot;%1&quot;; the nearest is &quot;%2&quot;</source>
        <translation>unbekanntes Merkmal „%1“; am nächsten liegt „%2“</translation>
    </message>
    <message>
        <source>unknown option &quot;%1&quot;; a shader takes %2</source>
        <translation>unbekannte Option „%1“; ein Shader nimmt %2</translation>
    </message>
    <message>
        <source>unknown target &quot;%1&quot;; the nearest is &quot;%2&quot;</source>
        <translation>unbekanntes Ziel „%1“; am nächsten liegt „%2“</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>unsupported</source>
        <translation>nicht unterstützt</translation>
    </message>
    <message>
        <source>user@machine; the name if left empty</source>
        <translation>benutzer@rechner; leer steht für den Namen</translation>
    </message>
    <message>
        <source>values are nested deeper than the limit of %1</source>
        <translation>Werte sind tiefer verschachtelt als die Grenze von %1</translation>
    </message>
    <message>
        <source>waiting for another run on %1</source>
        <translation>Warten auf einen anderen Lauf auf %1</translation>
    </message>
    <message>
        <source>waiting in the queue of %1</source>
        <translation>Warten in der Warteschlange von %1</translation>
    </message>
    <message>
        <source>was exported by a newer Kernelscope (format version %1, and this one knows %2)</source>
        <translation>wurde von einem neueren Kernelscope exportiert (Formatversion %1; dieses kennt %2)</translation>
    </message>
    <message>
        <source>was not stored with the run</source>
        <translation>wurde nicht mit dem Lauf gespeichert</translation>
    </message>
    <message>
        <source>was written by a newer Kernelscope (schema version %1, and this one knows %2); it was left as it is</source>
        <translation>wurde von einem neueren Kernelscope geschrieben (Schemaversion %1; dieses kennt %2); die Datei blieb unverändert</translation>
    </message>
    <message>
        <source>without a result: %1</source>
        <translation>ohne Ergebnis: %1</translation>
    </message>
    <message>
        <source>wrong result</source>
        <translation>falsches Ergebnis</translation>
    </message>
    <message>
        <source>y = A x, which is bound by memory. With one thread a row, large blocks leave most compute units idle when there are few rows, and layout right makes neighbouring threads read far apart.</source>
        <translation>y = A x, begrenzt durch den Speicher. Mit einem Thread je Zeile lassen große Blöcke bei wenigen Zeilen die meisten Recheneinheiten untätig, und beim Layout right lesen benachbarte Threads weit auseinander.</translation>
    </message>
    <message>
        <source>you have no preset of your own named &apos;%1&apos;</source>
        <translation>Sie haben keine eigene Vorgabe namens &apos;%1&apos;</translation>
    </message>
    <message>
        <source>± 95%</source>
        <translation>± 95%</translation>
    </message>
    <message>
        <source>★ best</source>
        <translation>★ am besten</translation>
    </message>
    <message>
        <source>☆ tied for best</source>
        <translation>☆ gleichauf vorn</translation>
    </message>
    <message>
        <source>✓ Its output matches the reference.</source>
        <translation>✓ Die Ausgabe stimmt mit der Referenz überein.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s matrix units multiply f32 as tf32</source>
        <translation>NVIDIAs Matrixeinheiten multiplizieren f32 als tf32</translation>
    </message>
    <message>
        <source>The library cublas has the routines gemv and matmul, which each take three buffers.</source>
        <translation>Die Bibliothek cublas hat die Routinen gemv und matmul, die je drei Puffer nehmen.</translation>
    </message>
    <message>
        <source>The routine %1 needs a valid parameter %2.</source>
        <translation>Die Routine %1 braucht einen gültigen Parameter %2.</translation>
    </message>
    <message>
        <source>a shape must have at least one row and one column</source>
        <translation>eine Form braucht mindestens eine Zeile und eine Spalte</translation>
    </message>
    <message>
        <source>a size must be a multiple of 65536 bytes</source>
        <translation>eine Größe muss ein Vielfaches von 65536 Bytes sein</translation>
    </message>
    <message>
        <source>a tile&apos;s m and k must be multiples of 4 and its n of 32, with a thread for every 4 elements of a row</source>
        <translation>m und k einer Kachel müssen Vielfache von 4 sein und ihr n von 32, mit einem Thread für je 4 Elemente einer Zeile</translation>
    </message>
    <message>
        <source>a tile&apos;s m and n must be multiples of 16 and its k of 32 bytes, with a thread for every 16 bytes of a row</source>
        <translation>m und n einer Kachel müssen Vielfache von 16 sein und ihr k von 32 Bytes, mit einem Thread für je 16 Bytes einer Zeile</translation>
    </message>
    <message>
        <source>compiled</source>
        <translation>kompiliert</translation>
    </message>
    <message>
        <source>cuBLAS has no kernel for these types, sizes and layouts.</source>
        <translation>cuBLAS hat keinen Kernel für diese Typen, Größen und Layouts.</translation>
    </message>
    <message>
        <source>cuBLAS reported &quot;%1&quot;.</source>
        <translation>cuBLAS meldete „%1“.</translation>
    </message>
    <message>
        <source>cuBLASLt does not have this type</source>
        <translation>cuBLASLt kennt diesen Typ nicht</translation>
    </message>
    <message>
        <source>m, n, k and splits must be at least 1</source>
        <translation>m, n, k und splits müssen mindestens 1 sein</translation>
    </message>
    <message>
        <source>measured again in runs %1 and %2</source>
        <translation>erneut gemessen in den Läufen %1 und %2</translation>
    </message>
    <message>
        <source>single cases</source>
        <translation>einzelne Fälle</translation>
    </message>
    <message>
        <source>the kernel changed the input %1, at element %2; mark it in_place or scratch if it may</source>
        <translation>der Kernel hat die Eingabe %1 bei Element %2 verändert; falls er das darf, markieren Sie sie als in_place oder scratch</translation>
    </message>
    <message>
        <source>the kernels index at most 2^31 elements a matrix on Vulkan, and 32 GiB an input elsewhere</source>
        <translation>die Kernel adressieren unter Vulkan höchstens 2^31 Elemente je Matrix, sonst 32 GiB je Eingabe</translation>
    </message>
    <message>
        <source>the vendor&apos;s library has GEMV only in f32</source>
        <translation>die Bibliothek des Herstellers hat GEMV nur in f32</translation>
    </message>
    <message>
        <source>the vendor&apos;s library has no static sizes</source>
        <translation>die Bibliothek des Herstellers hat keine statischen Größen</translation>
    </message>
    <message>
        <source>this kernel indexes at most 2^31 elements</source>
        <translation>dieser Kernel adressiert höchstens 2^31 Elemente</translation>
    </message>
    <message>
        <source>this target has no arithmetic of this type</source>
        <translation>dieses Ziel hat keine Arithmetik dieses Typs</translation>
    </message>
    <message>
        <source>this target has no matrix instruction for this type in this variant</source>
        <translation>dieses Ziel hat in dieser Variante keinen Matrixbefehl für diesen Typ</translation>
    </message>
    <message>
        <source>this target has no matrix instruction for this type</source>
        <translation>dieses Ziel hat keinen Matrixbefehl für diesen Typ</translation>
    </message>
    <message>
        <source>this tile needs more shared memory than this target has</source>
        <translation>diese Kachel braucht mehr Shared Memory, als dieses Ziel hat</translation>
    </message>
    <message>
        <source>C = A B, for each pair of input and accumulator type. Look for the rate that each variant reaches beside the vendor&apos;s library, and for what a narrower type costs in relative error.</source>
        <translation>C = A B, für jedes Paar aus Eingabe- und Akkumulatortyp. Achten Sie auf die Rate jeder Variante neben der Bibliothek des Herstellers und darauf, was ein schmalerer Typ an relativem Fehler kostet.</translation>
    </message>
    <message>
        <source>The most that the device can do: bandwidth by the size of the working set, transfers to and from the host, and arithmetic by type. Look for the step down where a size no longer fits the cache. The roofline is drawn from these results.</source>
        <translation>Das Äußerste, was das Gerät leistet: Bandbreite nach Größe der Arbeitsmenge, Transfers vom und zum Host und Arithmetik nach Typ. Achten Sie auf die Stufe, an der eine Größe nicht mehr in den Cache passt. Die Roofline wird aus diesen Ergebnissen gezeichnet.</translation>
    </message>
    <message>
        <source>type and acc must be one of these pairs: i8/i32, i32/i32, f32/f32, f16/f32, f16/f16, bf16/f32, bf16/bf16, f8E5M2/f32, f8E4M3FN/f32, f8E5M2FNUZ/f32, f8E4M3FNUZ/f32</source>
        <translation>type und acc müssen eines dieser Paare sein: i8/i32, i32/i32, f32/f32, f16/f32, f16/f16, bf16/f32, bf16/bf16, f8E5M2/f32, f8E4M3FN/f32, f8E5M2FNUZ/f32, f8E4M3FNUZ/f32</translation>
    </message>
    <message>
        <source>must be true or false</source>
        <translation>muss true oder false sein</translation>
    </message>
    <message>
        <source>precision not reached: watch mode stops early unless the time cap is raised</source>
        <translation>Genauigkeit nicht erreicht: beim Beobachten endet die Messung früh, solange die Zeitgrenze nicht erhöht wird</translation>
    </message>
</context>
</TS>
