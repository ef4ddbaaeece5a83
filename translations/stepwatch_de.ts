<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>AllZero</name>
    <message>
        <source>Since step %2, %1 has been all zeros.</source>
        <translation>Seit Schritt %2 besteht %1 nur aus Nullen.</translation>
    </message>
    <message>
        <source>Since step %2, %1 has been mostly zeros; now %3 of it is.</source>
        <translation>Seit Schritt %2 besteht %1 überwiegend aus Nullen, derzeit zu %3.</translation>
    </message>
    <message>
        <source>Check how the data is loaded and scaled.</source>
        <translation>Prüfen Sie, wie die Daten geladen und skaliert werden.</translation>
    </message>
    <message>
        <source>Check the data, and look for a dead layer, a mask or a factor of zero next to it.</source>
        <translation>Prüfen Sie die Daten und suchen Sie in der Nähe nach einer toten Schicht, einer Maske oder einem Faktor null.</translation>
    </message>
</context>
<context>
    <name>AttentionLogits</name>
    <message>
        <source>The attention logits of %1 keep growing: from %2 at the start to %3 at step %4. Its softmax then picks a single position, and passes no gradient.</source>
        <translation>Die Attention-Logits von %1 wachsen immer weiter: von %2 zu Beginn auf %3 bei Schritt %4. Der Softmax wählt dann eine einzige Position und gibt keinen Gradienten weiter.</translation>
    </message>
    <message>
        <source>Normalise the queries and keys (QK norm), or lower their learning rate.</source>
        <translation>Normalisieren Sie Queries und Keys (QK-Norm) oder senken Sie deren Lernrate.</translation>
    </message>
</context>
<context>
    <name>AudioPane</name>
    <message>
        <source>No audio was logged at this step.</source>
        <translation>Bei diesem Schritt wurde kein Audio geloggt.</translation>
    </message>
    <message>
        <source>The audio cannot be decoded: %1.</source>
        <translation>Das Audio lässt sich nicht dekodieren: %1.</translation>
    </message>
    <message>
        <source>&amp;Save the audio…</source>
        <translation>Audio &amp;speichern…</translation>
    </message>
</context>
<context>
    <name>BenchmarkFailed</name>
    <message>
        <source>it raised an exception</source>
        <translation>eine Exception wurde ausgelöst</translation>
    </message>
    <message>
        <source>%1 is out of its bounds, at a mean of %2</source>
        <translation>%1 liegt mit einem Mittelwert von %2 außerhalb der Grenzen</translation>
    </message>
    <message>
        <source>%1 failed %2 of %3 trials: %4.</source>
        <translation>%1 ist in %2 von %3 Durchgängen fehlgeschlagen: %4.</translation>
    </message>
    <message>
        <source>Look at its trials and their logs.</source>
        <translation>Sehen Sie sich die Durchgänge und ihre Logs an.</translation>
    </message>
</context>
<context>
    <name>ChanceLevel</name>
    <message>
        <source>After step %1, the loss was thrown back to the level of chance: it had been %2, and is %3 now, where guessing gives %4.</source>
        <translation>Nach Schritt %1 ist der Loss auf Zufallsniveau zurückgefallen: Er lag bei %2 und liegt jetzt bei %3; Raten ergibt %4.</translation>
    </message>
    <message>
        <source>Look at what changes there: the data and its labels, the learning rate, or weights that are loaded or reset.</source>
        <translation>Prüfen Sie, was sich dort ändert: die Daten und ihre Labels, die Lernrate oder Gewichte, die geladen oder zurückgesetzt werden.</translation>
    </message>
    <message>
        <source>The loss is worse than chance: by step %1 it is %2, where guessing without the input gives %3.</source>
        <translation>Der Loss ist schlechter als der Zufall: Bei Schritt %1 liegt er bei %2; Raten ohne die Eingabe ergibt %3.</translation>
    </message>
    <message>
        <source>The loss is stuck at the level of chance: by step %1 it is %2, where guessing without the input gives %3.</source>
        <translation>Der Loss verharrt auf Zufallsniveau: Bei Schritt %1 liegt er bei %2; Raten ohne die Eingabe ergibt %3.</translation>
    </message>
    <message>
        <source>Standardise the targets, and check that the model&apos;s outputs are of their scale.</source>
        <translation>Standardisieren Sie die Zielwerte und prüfen Sie, ob die Ausgaben des Modells dieselbe Größenordnung haben.</translation>
    </message>
    <message>
        <source>The model gives the same output for every input.</source>
        <translation>Das Modell liefert für jede Eingabe dieselbe Ausgabe.</translation>
    </message>
    <message>
        <source>Look for the layer at which the input is lost: a mask, a factor of zero, or a mean over the batch.</source>
        <translation>Suchen Sie die Schicht, in der die Eingabe verloren geht: durch eine Maske, einen Faktor null oder einen Mittelwert über den Batch.</translation>
    </message>
    <message>
        <source>The model learns too slowly: a step changes its weights by only %1 of their size.</source>
        <translation>Das Modell lernt zu langsam: Ein Schritt ändert seine Gewichte nur um %1 ihrer Größe.</translation>
    </message>
    <message>
        <source>Raise the learning rate. A deep network may also need residual connections, normalisation or larger initial weights.</source>
        <translation>Erhöhen Sie die Lernrate. Ein tiefes Netz braucht eventuell auch Residualverbindungen, Normalisierung oder größere Anfangsgewichte.</translation>
    </message>
    <message>
        <source>The labels look unrelated to the inputs, since the optimiser works: a step changes the weights by %1 of their size.</source>
        <translation>Die Labels scheinen nichts mit den Eingaben zu tun zu haben, denn der Optimizer arbeitet: Ein Schritt ändert die Gewichte um %1 ihrer Größe.</translation>
    </message>
    <message>
        <source>The labels look unrelated to the inputs.</source>
        <translation>Die Labels scheinen nichts mit den Eingaben zu tun zu haben.</translation>
    </message>
    <message>
        <source>Check that inputs and labels are shuffled together, and look at a few pairs.</source>
        <translation>Prüfen Sie, ob Eingaben und Labels gemeinsam gemischt werden, und sehen Sie sich einige Paare an.</translation>
    </message>
    <message>
        <source>%1 has never been below the level of chance, which is %2, while the training loss has fallen to %3: the model only memorises.</source>
        <translation>%1 lag nie unter dem Zufallsniveau von %2, während der Trainings-Loss auf %3 gesunken ist: Das Modell lernt nur auswendig.</translation>
    </message>
</context>
<context>
    <name>ChartExport</name>
    <message>
        <source>&amp;Copy as</source>
        <translation>&amp;Kopieren als</translation>
    </message>
    <message>
        <source>&amp;Save as</source>
        <translation>&amp;Speichern als</translation>
    </message>
    <message>
        <source>CSV, with every point</source>
        <translation>CSV mit allen Punkten</translation>
    </message>
</context>
<context>
    <name>ChartPlan</name>
    <message>
        <source>Custom</source>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Angeheftet</translation>
    </message>
    <message>
        <source>No shown run has the tag “%1”. To divide, put spaces around the /.</source>
        <translation>Kein angezeigter Lauf hat den Tag „%1“. Zum Dividieren setzen Sie Leerzeichen um das /.</translation>
    </message>
    <message>
        <source>No shown run has the tag “%1”.</source>
        <translation>Kein angezeigter Lauf hat den Tag „%1“.</translation>
    </message>
</context>
<context>
    <name>Collapse</name>
    <message>
        <source>The experts have collapsed: since step %1, the router %2 has sent nearly all tokens the same way. One expert now gets %3 of them, and %4 of the %5 get none.</source>
        <translation>Die Experten sind kollabiert: Seit Schritt %1 schickt der Router %2 fast alle Tokens auf denselben Weg. Ein Experte erhält jetzt %3 davon, und %4 der %5 erhalten keine.</translation>
    </message>
    <message>
        <source>Add a load-balancing loss for the router, or raise its weight.</source>
        <translation>Fügen Sie einen Load-Balancing-Loss für den Router hinzu oder erhöhen Sie dessen Gewicht.</translation>
    </message>
    <message>
        <source>The VAE has a posterior collapse: since step %1, all %2 dimensions of the latent from %3 have been as wide as the prior. The KL term is near 0, and the latent carries nothing.</source>
        <translation>Der VAE hat einen Posterior Collapse: Seit Schritt %1 sind alle %2 Dimensionen des latenten Vektors aus %3 so breit wie der Prior. Der KL-Term liegt nahe 0, und der latente Vektor trägt keine Information.</translation>
    </message>
    <message>
        <source>Lower the weight of the KL term or anneal it, and check that both terms are summed or averaged alike.</source>
        <translation>Senken Sie das Gewicht des KL-Terms oder steigern Sie es erst allmählich (Annealing), und prüfen Sie, ob beide Terme gleich summiert oder gemittelt werden.</translation>
    </message>
    <message>
        <source>The GAN has a mode collapse: since step %1, the generator has made nearly the same sample from any noise. Its samples vary by %2, and the real ones by %3.</source>
        <translation>Das GAN hat einen Mode Collapse: Seit Schritt %1 erzeugt der Generator aus jedem Rauschen fast dasselbe Sample. Seine Samples streuen um %2, die echten um %3.</translation>
    </message>
    <message>
        <source>Lower the generator&apos;s learning rate against the discriminator&apos;s, or add a gradient penalty or spectral normalisation.</source>
        <translation>Senken Sie die Lernrate des Generators gegenüber der des Diskriminators oder fügen Sie eine Gradient Penalty oder Spektralnormalisierung hinzu.</translation>
    </message>
    <message>
        <source>The GAN has collapsed because the discriminator has won: since step %1 its loss has been near 0, and is %2 now, so the generator learns nothing from it.</source>
        <translation>Das GAN ist kollabiert, weil der Diskriminator gewonnen hat: Seit Schritt %1 liegt sein Loss nahe 0, jetzt bei %2, sodass der Generator nichts von ihm lernt.</translation>
    </message>
    <message>
        <source>Lower the discriminator&apos;s learning rate against the generator&apos;s, or smooth its labels.</source>
        <translation>Senken Sie die Lernrate des Diskriminators gegenüber der des Generators oder glätten Sie seine Labels.</translation>
    </message>
</context>
<context>
    <name>Condition</name>
    <message>
        <source>Log a metric called “%1”.</source>
        <translation>Loggen Sie eine Metrik namens „%1“.</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 = %2</translation>
    </message>
    <message>
        <source>At step %2, “%1” became true, with %3.</source>
        <translation>Bei Schritt %2 wurde „%1“ wahr, mit %3.</translation>
    </message>
</context>
<context>
    <name>CpuBottleneck</name>
    <message>
        <source>For %2 of the time, %1 has been below %3 while the CPU of the whole machine was above %4.</source>
        <translation>Während %2 der Zeit lag %1 unter %3 und zugleich die CPU des gesamten Rechners über %4.</translation>
    </message>
    <message>
        <source>Unless other jobs cause that load, prepare the data beforehand or on the GPU, or ask for more cores.</source>
        <translation>Sofern die Last nicht von anderen Jobs stammt, bereiten Sie die Daten vorab oder auf der GPU auf oder fordern Sie mehr Kerne an.</translation>
    </message>
</context>
<context>
    <name>CutOffLayer</name>
    <message>
        <source>%1 is called, but is cut off from the loss: since step %2, no gradient has reached it. That holds for %3 of the %4 trainable tensors in use.</source>
        <translation>Der Aufruf von %1 findet statt, ist aber vom Loss abgeschnitten: Seit Schritt %2 kommt dort kein Gradient an. Das gilt für %3 der %4 verwendeten trainierbaren Tensoren.</translation>
    </message>
    <message>
        <source>Look behind it for detach(), .data, no_grad(), argmax or a new tensor made from its output, or for an output that is never used.</source>
        <translation>Suchen Sie dahinter nach detach(), .data, no_grad(), argmax oder einem neuen, aus der Ausgabe erzeugten Tensor, oder nach einer Ausgabe, die nie verwendet wird.</translation>
    </message>
</context>
<context>
    <name>DatabasePages</name>
    <message>
        <source>it is larger than %1 MB</source>
        <translation>sie ist größer als %1 MB</translation>
    </message>
</context>
<context>
    <name>DataloaderBottleneck</name>
    <message>
        <source>Load the data through a DataLoader, with Record tensors on.</source>
        <translation>Laden Sie die Daten über einen DataLoader und aktivieren Sie „Tensoren aufzeichnen“.</translation>
    </message>
    <message>
        <source>Turn on Record tensors, or give the run a profiler config.</source>
        <translation>Aktivieren Sie „Tensoren aufzeichnen“ oder geben Sie dem Lauf eine Profiler-Konfiguration.</translation>
    </message>
    <message>
        <source>Steps wait %1 ms for their data, which is %2 of their %3 ms.</source>
        <translation>Die Schritte warten %1 ms auf ihre Daten, also %2 ihrer %3 ms.</translation>
    </message>
    <message>
        <source>Give the DataLoader more workers, with persistent_workers and pin_memory, or do less in __getitem__.</source>
        <translation>Geben Sie dem DataLoader mehr Worker, mit persistent_workers und pin_memory, oder erledigen Sie weniger in __getitem__.</translation>
    </message>
</context>
<context>
    <name>DeadRelu</name>
    <message>
        <source>No saved values are those of a ReLU. For F.relu, save the inputs of the layer after it.</source>
        <translation>Keine gespeicherten Werte stammen von einer ReLU. Speichern Sie bei F.relu die Eingaben der folgenden Schicht.</translation>
    </message>
    <message>
        <source>Since step %2, more than %3 of the units of %1 have been dead; now %4 are.</source>
        <translation>Seit Schritt %2 sind mehr als %3 der Neuronen von %1 tot, derzeit %4.</translation>
    </message>
    <message>
        <source>Try a lower learning rate, LeakyReLU or GELU, or normalisation in front of the layer.</source>
        <translation>Versuchen Sie eine niedrigere Lernrate, LeakyReLU oder GELU oder eine Normalisierung vor der Schicht.</translation>
    </message>
    <message>
        <source>Since step %1, most ReLU units behind %2 have been dead: now %3 of them put out zero for every input.</source>
        <translation>Seit Schritt %1 sind die meisten ReLU-Neuronen hinter %2 tot: Jetzt geben %3 davon für jede Eingabe null aus.</translation>
    </message>
    <message>
        <source>The units were dead from the start, so check that layer&apos;s initialisation, above all of its bias.</source>
        <translation>Die Neuronen waren von Anfang an tot. Prüfen Sie daher die Initialisierung dieser Schicht, vor allem die ihres Bias.</translation>
    </message>
</context>
<context>
    <name>DvcliveFiles</name>
    <message>
        <source>the row does not fit the header</source>
        <translation>die Zeile passt nicht zur Kopfzeile</translation>
    </message>
    <message>
        <source>“%1” is not a number</source>
        <translation>„%1“ ist keine Zahl</translation>
    </message>
</context>
<context>
    <name>EntriesFile</name>
    <message>
        <source>the line names no metric</source>
        <translation>die Zeile nennt keine Metrik</translation>
    </message>
</context>
<context>
    <name>EventDecoder</name>
    <message>
        <source>a checksum does not match</source>
        <translation>eine Prüfsumme stimmt nicht</translation>
    </message>
    <message>
        <source>the record is larger than the limit of %1 MB</source>
        <translation>der Eintrag überschreitet das Limit von %1 MB</translation>
    </message>
    <message>
        <source>the record is not a valid event</source>
        <translation>der Eintrag ist kein gültiges Event</translation>
    </message>
    <message>
        <source>“%1” is not a valid scalar: %2</source>
        <translation>„%1“ ist kein gültiger Skalar: %2</translation>
    </message>
</context>
<context>
    <name>ExplodingGradient</name>
    <message>
        <source>Turn on the “gradients” collection, or log a metric such as grad_norm.</source>
        <translation>Aktivieren Sie die Sammlung „gradients“ oder loggen Sie eine Metrik wie grad_norm.</translation>
    </message>
    <message>
        <source>the norm of %1</source>
        <translation>die Norm von %1</translation>
    </message>
    <message>
        <source>At step %2, %1 rose to %3 from %4 earlier, and went on to %5.</source>
        <translation>Bei Schritt %2 stieg %1 von zuvor %4 auf %3 und dann weiter auf %5.</translation>
    </message>
    <message>
        <source>At step %2, %1 rose to %3 from %4 earlier.</source>
        <translation>Bei Schritt %2 stieg %1 von zuvor %4 auf %3.</translation>
    </message>
    <message>
        <source>Try gradient clipping, a lower learning rate or a longer warm-up.</source>
        <translation>Versuchen Sie Gradient Clipping, eine niedrigere Lernrate oder ein längeres Warm-up.</translation>
    </message>
    <message>
        <source>The learning rate is too high: the training diverged when the warm-up had raised it to %1.</source>
        <translation>Die Lernrate ist zu hoch: Das Training divergierte, als das Warm-up sie auf %1 angehoben hatte.</translation>
    </message>
    <message>
        <source>Keep its peak below %1.</source>
        <translation>Halten Sie ihren Höchstwert unter %1.</translation>
    </message>
</context>
<context>
    <name>Field</name>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>module.Class.method, or module.Class.filter:REGEX</source>
        <translation>module.Class.method oder module.Class.filter:REGEX</translation>
    </message>
    <message>
        <source>Keyword</source>
        <translation>Schlüsselwort</translation>
    </message>
    <message>
        <source>Add a keyword</source>
        <translation>Schlüsselwort hinzufügen</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>URL</source>
        <translation>URL</translation>
    </message>
    <message>
        <source>Add a repository</source>
        <translation>Repository hinzufügen</translation>
    </message>
    <message>
        <source>Branch</source>
        <translation>Branch</translation>
    </message>
    <message>
        <source>Commit</source>
        <translation>Commit</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Add a folder</source>
        <translation>Ordner hinzufügen</translation>
    </message>
    <message>
        <source>gs://, https:// or file://</source>
        <translation>gs://, https:// oder file://</translation>
    </message>
    <message>
        <source>Path in the data folder</source>
        <translation>Pfad im Datenordner</translation>
    </message>
    <message>
        <source>From second</source>
        <translation>Ab Sekunde</translation>
    </message>
    <message>
        <source>Add a window</source>
        <translation>Zeitfenster hinzufügen</translation>
    </message>
    <message>
        <source>To second</source>
        <translation>Bis Sekunde</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>Funktion</translation>
    </message>
    <message>
        <source>module.function</source>
        <translation>module.function</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>Methoden</translation>
    </message>
    <message>
        <source>A filter is matched against the start of every attribute&apos;s name.</source>
        <translation>Ein Filter wird mit dem Anfang jedes Attributnamens abgeglichen.</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Durchgänge</translation>
    </message>
    <message>
        <source>Each trial runs every method.</source>
        <translation>Jeder Durchgang führt alle Methoden aus.</translation>
    </message>
    <message>
        <source>Class type</source>
        <translation>Klassentyp</translation>
    </message>
    <message>
        <source>With tf_benchmark, the constructor gets no output_dir, root_data_dir or tpu.</source>
        <translation>Mit tf_benchmark erhält der Konstruktor weder output_dir noch root_data_dir oder tpu.</translation>
    </message>
    <message>
        <source>PerfZero&apos;s own</source>
        <translation>Wie in PerfZero</translation>
    </message>
    <message>
        <source>Constructor arguments</source>
        <translation>Konstruktorargumente</translation>
    </message>
    <message>
        <source>A value that reads as JSON is passed as that, and any other as text. PerfZero from 2020 to September 2022 cannot take these.</source>
        <translation>Ein Wert, der sich als JSON lesen lässt, wird als JSON übergeben, jeder andere als Text. PerfZero von 2020 bis September 2022 unterstützt diese Argumente nicht.</translation>
    </message>
    <message>
        <source>Repositories</source>
        <translation>Repositorys</translation>
    </message>
    <message>
        <source>Cloned into site-packages, in the workspace.</source>
        <translation>Werden nach site-packages im Arbeitsbereich geklont.</translation>
    </message>
    <message>
        <source>Do not pull, except where a commit is given</source>
        <translation>Kein Pull, außer wo ein Commit angegeben ist</translation>
    </message>
    <message>
        <source>Import path</source>
        <translation>Importpfad</translation>
    </message>
    <message>
        <source>Absolute, or inside site-packages.</source>
        <translation>Absolut oder innerhalb von site-packages.</translation>
    </message>
    <message>
        <source>Data folder</source>
        <translation>Datenordner</translation>
    </message>
    <message>
        <source>Holds the downloads, and is handed to the class.</source>
        <translation>Enthält die Downloads und wird an die Klasse übergeben.</translation>
    </message>
    <message>
        <source>Downloads</source>
        <translation>Downloads</translation>
    </message>
    <message>
        <source>A target that exists is skipped, and a .gz is unpacked with tar.</source>
        <translation>Ein vorhandenes Ziel wird übersprungen, eine .gz-Datei mit tar entpackt.</translation>
    </message>
    <message>
        <source>A gs:// URL reaches Google Cloud Storage, which may bill for the transfer.</source>
        <translation>Eine gs://-URL greift auf Google Cloud Storage zu; die Übertragung kann Geld kosten.</translation>
    </message>
    <message>
        <source>Earlier downloads</source>
        <translation>Frühere Downloads</translation>
    </message>
    <message>
        <source>Deprecated. The same, and fetched first.</source>
        <translation>Veraltet. Dasselbe, wird aber zuerst geladen.</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>Arbeitsbereich</translation>
    </message>
    <message>
        <source>A relative path starts at PerfZero&apos;s own folder, not at the current one.</source>
        <translation>Ein relativer Pfad beginnt im Ordner von PerfZero, nicht im aktuellen.</translation>
    </message>
    <message>
        <source>Execution id</source>
        <translation>Ausführungs-ID</translation>
    </message>
    <message>
        <source>Names the output folder. Only for one method and one trial.</source>
        <translation>Benennt den Ausgabeordner. Nur für eine Methode und einen Durchgang.</translation>
    </message>
    <message>
        <source>The time</source>
        <translation>Der Zeitpunkt</translation>
    </message>
    <message>
        <source>Profiler windows</source>
        <translation>Profiler-Zeitfenster</translation>
    </message>
    <message>
        <source>Whole seconds from the start of each method. The last may have no end.</source>
        <translation>Ganze Sekunden ab dem Start jeder Methode. Das letzte darf ohne Ende sein.</translation>
    </message>
    <message>
        <source>Result handlers</source>
        <translation>Ergebnis-Handler</translation>
    </message>
    <message>
        <source>Each is called with the summary. If one raises, no summary file is written.</source>
        <translation>Jeder wird mit der Zusammenfassung aufgerufen. Löst einer eine Exception aus, wird sie nicht als Datei geschrieben.</translation>
    </message>
    <message>
        <source>Key file URL</source>
        <translation>Schlüsseldatei-URL</translation>
    </message>
    <message>
        <source>Stepwatch passes this empty unless you fill it in.</source>
        <translation>Stepwatch übergibt dies leer, wenn Sie nichts eintragen.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Downloads the key, and logs gcloud in with it.</source>
        <translation>Lädt den Schlüssel herunter und meldet gcloud damit an.</translation>
    </message>
    <message>
        <source>Upload output to</source>
        <translation>Ausgabe hochladen nach</translation>
    </message>
    <message>
        <source>gs://bucket/folder</source>
        <translation>gs://bucket/ordner</translation>
    </message>
    <message>
        <source>Uploads every execution&apos;s folder to Cloud Storage, which is billed.</source>
        <translation>Lädt den Ordner jeder Ausführung kostenpflichtig in Cloud Storage hoch.</translation>
    </message>
    <message>
        <source>Scratch URL</source>
        <translation>Scratch-URL</translation>
    </message>
    <message>
        <source>The class writes there, so its event files are no longer on this machine.</source>
        <translation>Die Klasse schreibt dorthin; ihre Event-Dateien liegen dann nicht mehr auf diesem Rechner.</translation>
    </message>
    <message>
        <source>Writes to Cloud Storage, which is billed.</source>
        <translation>Schreibt kostenpflichtig in Cloud Storage.</translation>
    </message>
    <message>
        <source>BigQuery project</source>
        <translation>BigQuery-Projekt</translation>
    </message>
    <message>
        <source>Uploads every summary to BigQuery, which is billed.</source>
        <translation>Lädt jede Zusammenfassung kostenpflichtig in BigQuery hoch.</translation>
    </message>
    <message>
        <source>BigQuery table</source>
        <translation>BigQuery-Tabelle</translation>
    </message>
    <message>
        <source>dataset.table</source>
        <translation>dataset.table</translation>
    </message>
    <message>
        <source>Cloud TPU</source>
        <translation>Cloud TPU</translation>
    </message>
    <message>
        <source>Creates a paid Cloud TPU and deletes it afterwards, unless it is already started.</source>
        <translation>Erstellt eine kostenpflichtige Cloud TPU und löscht sie danach, sofern sie nicht bereits gestartet ist.</translation>
    </message>
    <message>
        <source>It is already started: neither create nor delete it</source>
        <translation>Bereits gestartet: weder erstellen noch löschen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zone</translation>
    </message>
    <message>
        <source>For example: europe-west4-a</source>
        <translation>Zum Beispiel: europe-west4-a</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>For example: v3-8</source>
        <translation>Zum Beispiel: v3-8</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Version id</source>
        <translation>Versions-ID</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Optional</translation>
    </message>
    <message>
        <source>What to run</source>
        <translation>Was ausgeführt wird</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Log in more detail</source>
        <translation>Ausführlicher loggen</translation>
    </message>
    <message>
        <source>Labels for the summary</source>
        <translation>Labels für die Zusammenfassung</translation>
    </message>
    <message>
        <source>Execution</source>
        <translation>Ausführung</translation>
    </message>
    <message>
        <source>Framework build</source>
        <translation>Framework-Build</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>Plattform</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>Google Cloud</source>
        <translation>Google Cloud</translation>
    </message>
    <message>
        <source>Where the tensors go. When empty, a run launched from Stepwatch uses its own folder.</source>
        <translation>Speicherort der Tensoren. Wenn leer, verwendet ein aus Stepwatch gestarteter Lauf seinen eigenen Ordner.</translation>
    </message>
    <message>
        <source>Collections</source>
        <translation>Sammlungen</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>Intervall</translation>
    </message>
    <message>
        <source>Saves the steps that are multiples of this. Each mode counts its own steps, from 0.</source>
        <translation>Speichert die Schritte, die Vielfache hiervon sind. Jeder Modus zählt seine Schritte selbst, ab 0.</translation>
    </message>
    <message>
        <source>From step</source>
        <translation>Ab Schritt</translation>
    </message>
    <message>
        <source>The interval applies from this step on. It does not shift the multiples.</source>
        <translation>Das Intervall gilt ab diesem Schritt. Die Vielfachen verschieben sich dadurch nicht.</translation>
    </message>
    <message>
        <source>Before step</source>
        <translation>Vor Schritt</translation>
    </message>
    <message>
        <source>The interval ends before this step. With 0, only the listed steps are saved.</source>
        <translation>Das Intervall endet vor diesem Schritt. Bei 0 werden nur die aufgelisteten Schritte gespeichert.</translation>
    </message>
    <message>
        <source>No end</source>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Also steps</source>
        <translation>Weitere Schritte</translation>
    </message>
    <message>
        <source>Steps separated by commas, saved as well as the interval.</source>
        <translation>Durch Kommas getrennte Schritte, die zusätzlich zum Intervall gespeichert werden.</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>Python regular expressions, separated by commas. A tensor is added if one matches anywhere in its name.</source>
        <translation>Reguläre Python-Ausdrücke, durch Kommas getrennt. Ein Tensor wird aufgenommen, wenn einer irgendwo in seinem Namen passt.</translation>
    </message>
    <message>
        <source>For example: relu_output</source>
        <translation>Zum Beispiel: relu_output</translation>
    </message>
    <message>
        <source>Reductions</source>
        <translation>Reduktionen</translation>
    </message>
    <message>
        <source>One number each, saved in place of the whole tensor.</source>
        <translation>Je eine Zahl, die statt des ganzen Tensors gespeichert wird.</translation>
    </message>
    <message>
        <source>Keep the whole tensor as well, for histograms</source>
        <translation>Auch den ganzen Tensor behalten, für Histogramme</translation>
    </message>
    <message>
        <source>Save the tensor&apos;s shape</source>
        <translation>Form des Tensors speichern</translation>
    </message>
    <message>
        <source>Include in the TensorBoard export, as histograms</source>
        <translation>Als Histogramme in den TensorBoard-Export aufnehmen</translation>
    </message>
    <message>
        <source>Save every tensor</source>
        <translation>Alle Tensoren speichern</translation>
    </message>
    <message>
        <source>Turns on every collection, and adds the inputs and outputs of all layers.</source>
        <translation>Aktiviert alle Sammlungen und nimmt die Ein- und Ausgaben aller Schichten hinzu.</translation>
    </message>
    <message>
        <source>Catch the first NaN</source>
        <translation>Erstes NaN abfangen</translation>
    </message>
    <message>
        <source>Saves statistics of every layer at the first step that is not finite. It measures each step, which slows the training. smdebug ignores it.</source>
        <translation>Speichert Statistiken aller Schichten beim ersten Schritt mit nicht endlichen Werten. Dazu wird jeder Schritt gemessen, was das Training bremst. smdebug ignoriert dies.</translation>
    </message>
    <message>
        <source>Workers</source>
        <translation>Worker</translation>
    </message>
    <message>
        <source>Whether only the first worker of a distributed job saves, or all of them.</source>
        <translation>Ob nur der erste Worker eines verteilten Jobs speichert oder alle.</translation>
    </message>
    <message>
        <source>Export losses and histograms for TensorBoard</source>
        <translation>Losses und Histogramme für TensorBoard exportieren</translation>
    </message>
    <message>
        <source>Export folder</source>
        <translation>Exportordner</translation>
    </message>
    <message>
        <source>Setting it turns the export on.</source>
        <translation>Eine Angabe schaltet den Export ein.</translation>
    </message>
    <message>
        <source>tensorboard, inside the tensors&apos; folder</source>
        <translation>tensorboard, im Ordner der Tensoren</translation>
    </message>
    <message>
        <source>The outputs of the loss functions.</source>
        <translation>Die Ausgaben der Loss-Funktionen.</translation>
    </message>
    <message>
        <source>Every layer&apos;s weights.</source>
        <translation>Die Gewichte jeder Schicht.</translation>
    </message>
    <message>
        <source>Every layer&apos;s biases.</source>
        <translation>Die Bias-Werte jeder Schicht.</translation>
    </message>
    <message>
        <source>One for each parameter. Never saved in evaluation or prediction.</source>
        <translation>Einer je Parameter. Wird bei Evaluierung und Vorhersage nie gespeichert.</translation>
    </message>
    <message>
        <source>What the patterns under All collections match.</source>
        <translation>Alles, worauf die Muster unter „Alle Sammlungen“ passen.</translation>
    </message>
    <message>
        <source>Turns on every collection. With “Save every tensor”, it holds them all.</source>
        <translation>Aktiviert alle Sammlungen. Mit „Alle Tensoren speichern“ enthält sie sämtliche Tensoren.</translation>
    </message>
    <message>
        <source>The metrics that the framework reports.</source>
        <translation>Die Metriken, die das Framework meldet.</translation>
    </message>
    <message>
        <source>The model&apos;s inputs.</source>
        <translation>Die Eingaben des Modells.</translation>
    </message>
    <message>
        <source>The model&apos;s predictions, and the labels.</source>
        <translation>Die Vorhersagen des Modells und die Labels.</translation>
    </message>
    <message>
        <source>The inputs and outputs of every layer.</source>
        <translation>Die Ein- und Ausgaben jeder Schicht.</translation>
    </message>
    <message>
        <source>Scalars meant for SageMaker&apos;s metrics.</source>
        <translation>Skalare für die Metriken von SageMaker.</translation>
    </message>
    <message>
        <source>The optimizer&apos;s state.</source>
        <translation>Der Zustand des Optimizers.</translation>
    </message>
    <message>
        <source>The booster&apos;s settings.</source>
        <translation>Die Einstellungen des Boosters.</translation>
    </message>
    <message>
        <source>Predictions on the validation data.</source>
        <translation>Vorhersagen auf den Validierungsdaten.</translation>
    </message>
    <message>
        <source>The labels of the validation data.</source>
        <translation>Die Labels der Validierungsdaten.</translation>
    </message>
    <message>
        <source>The importance of each feature.</source>
        <translation>Die Wichtigkeit jedes Features.</translation>
    </message>
    <message>
        <source>The mean SHAP value of each feature.</source>
        <translation>Der mittlere SHAP-Wert jedes Features.</translation>
    </message>
    <message>
        <source>The SHAP values of every sample. Slow and large.</source>
        <translation>Die SHAP-Werte jedes Samples. Langsam und groß.</translation>
    </message>
    <message>
        <source>The structure of every tree.</source>
        <translation>Die Struktur jedes Baums.</translation>
    </message>
    <message>
        <source>TensorBoard folder</source>
        <translation>TensorBoard-Ordner</translation>
    </message>
    <message>
        <source>Counts only when TRAINING_JOB_NAME is set, and then replaces the hook&apos;s own export settings.</source>
        <translation>Gilt nur, wenn TRAINING_JOB_NAME gesetzt ist, und ersetzt dann die Exporteinstellungen des Hooks.</translation>
    </message>
    <message>
        <source>Checkpoint folder</source>
        <translation>Checkpoint-Ordner</translation>
    </message>
    <message>
        <source>smdebug notes its step there whenever a checkpoint appears, and a later run continues the numbering.</source>
        <translation>smdebug vermerkt dort bei jedem neuen Checkpoint seinen Schritt, und ein späterer Lauf zählt von da an weiter.</translation>
    </message>
    <message>
        <source>This host</source>
        <translation>Dieser Host</translation>
    </message>
    <message>
        <source>Names the host in the profiler&apos;s file names. smdebug reads this file only as /opt/ml/input/config/resourceconfig.json.</source>
        <translation>Benennt den Host in den Dateinamen des Profilers. smdebug liest diese Datei nur als /opt/ml/input/config/resourceconfig.json.</translation>
    </message>
    <message>
        <source>For example: algo-1</source>
        <translation>Zum Beispiel: algo-1</translation>
    </message>
    <message>
        <source>Log level</source>
        <translation>Log-Level</translation>
    </message>
    <message>
        <source>Keras callable cache</source>
        <translation>Keras-Callable-Cache</translation>
    </message>
    <message>
        <source>How long the Keras hook keeps the functions that it builds. Clearing saves memory and costs time.</source>
        <translation>Wie lange der Keras-Hook die von ihm erzeugten Funktionen behält. Das Leeren spart Speicher und kostet Zeit.</translation>
    </message>
    <message>
        <source>Incomplete steps</source>
        <translation>Unvollständige Schritte</translation>
    </message>
    <message>
        <source>For smdebug&apos;s reader: how many steps may lack a worker&apos;s data before the older half counts as complete.</source>
        <translation>Für den Reader von smdebug: wie vielen Schritten die Daten eines Workers fehlen dürfen, bis die ältere Hälfte als vollständig gilt.</translation>
    </message>
    <message>
        <source>Missing-file retries</source>
        <translation>Versuche, wenn Datei fehlt</translation>
    </message>
    <message>
        <source>For smdebug&apos;s reader: how often to look for an event file that an index names.</source>
        <translation>Für den Reader von smdebug: wie oft nach einer im Index genannten Event-Datei gesucht wird.</translation>
    </message>
    <message>
        <source>Wait at the end (s)</source>
        <translation>Wartezeit am Ende (s)</translation>
    </message>
    <message>
        <source>For smdebug&apos;s reader: how long to wait for late files once the training has ended.</source>
        <translation>Für den Reader von smdebug: wie lange nach dem Ende des Trainings auf verspätete Dateien gewartet wird.</translation>
    </message>
    <message>
        <source>SageMaker job name</source>
        <translation>SageMaker-Jobname</translation>
    </message>
    <message>
        <source>Makes smdebug act as inside SageMaker: it uses the TensorBoard folder, and never marks the trial as ended.</source>
        <translation>smdebug verhält sich damit wie in SageMaker: Es verwendet den TensorBoard-Ordner und markiert den Trial nie als beendet.</translation>
    </message>
    <message>
        <source>Dataset</source>
        <translation>Datensatz</translation>
    </message>
    <message>
        <source>Add a dataset</source>
        <translation>Datensatz hinzufügen</translation>
    </message>
    <message>
        <source>Read from</source>
        <translation>Lesen aus</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>Add a variable</source>
        <translation>Variable hinzufügen</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>Add a slice</source>
        <translation>Slice hinzufügen</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>MIG id</source>
        <translation>MIG-ID</translation>
    </message>
    <message>
        <source>Add a value</source>
        <translation>Wert hinzufügen</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Konto</translation>
    </message>
    <message>
        <source>A label that says who started a run.</source>
        <translation>Ein Label, das angibt, wer einen Lauf gestartet hat.</translation>
    </message>
    <message>
        <source>Its Unix group</source>
        <translation>Unix-Gruppe</translation>
    </message>
    <message>
        <source>Only the older trainers read this.</source>
        <translation>Nur die älteren Trainer lesen dies.</translation>
    </message>
    <message>
        <source>For logs and checkpoints. It must exist already.</source>
        <translation>Für Logs und Checkpoints. Der Ordner muss bereits existieren.</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>Erforderlich</translation>
    </message>
    <message>
        <source>Pretrained models</source>
        <translation>Vortrainierte Modelle</translation>
    </message>
    <message>
        <source>Datasets</source>
        <translation>Datensätze</translation>
    </message>
    <message>
        <source>A folder must exist only when a run uses it.</source>
        <translation>Ein Ordner muss nur existieren, wenn ein Lauf ihn verwendet.</translation>
    </message>
    <message>
        <source>Fast local folder</source>
        <translation>Schneller lokaler Ordner</translation>
    </message>
    <message>
        <source>Datasets are copied here first. It is created, but its parent must exist.</source>
        <translation>Datensätze werden zuerst hierher kopiert. Der Ordner wird angelegt, der übergeordnete muss aber existieren.</translation>
    </message>
    <message>
        <source>Exceptions</source>
        <translation>Ausnahmen</translation>
    </message>
    <message>
        <source>With a local folder, every dataset is read from there unless it is global here.</source>
        <translation>Mit einem lokalen Ordner wird jeder Datensatz von dort gelesen, sofern er hier nicht auf global steht.</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>Only the newer trainers set these.</source>
        <translation>Nur die neueren Trainer setzen diese.</translation>
    </message>
    <message>
        <source>Weights and Biases</source>
        <translation>Weights and Biases</translation>
    </message>
    <message>
        <source>offline and online need a wandb_config.yaml.</source>
        <translation>offline und online benötigen eine wandb_config.yaml.</translation>
    </message>
    <message>
        <source>Master port</source>
        <translation>Master-Port</translation>
    </message>
    <message>
        <source>One port, or for the newer trainers a range to pick from. MASTER_PORT and --master_port override it.</source>
        <translation>Ein Port oder, bei den neueren Trainern, ein Bereich zur Auswahl. MASTER_PORT und --master_port haben Vorrang.</translation>
    </message>
    <message>
        <source>MIG slices</source>
        <translation>MIG-Slices</translation>
    </message>
    <message>
        <source>What the numbers of --devices stand for on each host.</source>
        <translation>Wofür die Nummern von --devices auf jedem Host stehen.</translation>
    </message>
    <message>
        <source>Let cuDNN pick its fastest algorithms</source>
        <translation>cuDNN die schnellsten Algorithmen wählen lassen</translation>
    </message>
    <message>
        <source>Use only deterministic cuDNN algorithms</source>
        <translation>Nur deterministische cuDNN-Algorithmen verwenden</translation>
    </message>
    <message>
        <source>Synchronise CUDA for exact timings, which is slow</source>
        <translation>CUDA für genaue Zeiten synchronisieren (langsam)</translation>
    </message>
    <message>
        <source>Share batch statistics between GPUs (SyncBatchNorm)</source>
        <translation>Batch-Statistiken zwischen GPUs teilen (SyncBatchNorm)</translation>
    </message>
    <message>
        <source>Shared values</source>
        <translation>Gemeinsame Werte</translation>
    </message>
    <message>
        <source>Write ${vars.name} anywhere to use one.</source>
        <translation>Mit ${vars.name} überall verwendbar.</translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>Pfade</translation>
    </message>
    <message>
        <source>Tracking</source>
        <translation>Tracking</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPUs</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Umgebung</translation>
    </message>
    <message>
        <source>Turn profiling off, but keep these settings</source>
        <translation>Profiling ausschalten, Einstellungen aber behalten</translation>
    </message>
    <message>
        <source>S3 output</source>
        <translation>S3-Ausgabe</translation>
    </message>
    <message>
        <source>Where SageMaker uploads the output.</source>
        <translation>Wohin SageMaker die Ausgabe hochlädt.</translation>
    </message>
    <message>
        <source>s3://bucket/folder</source>
        <translation>s3://bucket/ordner</translation>
    </message>
    <message>
        <source>Sample every (ms)</source>
        <translation>Messintervall (ms)</translation>
    </message>
    <message>
        <source>How often SageMaker samples the CPUs and GPUs.</source>
        <translation>Wie oft SageMaker die CPUs und GPUs misst.</translation>
    </message>
    <message>
        <source>When empty, a run launched from Stepwatch uses its own folder.</source>
        <translation>Wenn leer, verwendet ein aus Stepwatch gestarteter Lauf seinen eigenen Ordner.</translation>
    </message>
    <message>
        <source>New file after (bytes)</source>
        <translation>Neue Datei nach (Byte)</translation>
    </message>
    <message>
        <source>New file after (s)</source>
        <translation>Neue Datei nach (s)</translation>
    </message>
    <message>
        <source>The timeline goes on in a new file at whichever limit comes first.</source>
        <translation>Die Zeitleiste wird in einer neuen Datei fortgesetzt, sobald eines der Limits erreicht ist.</translation>
    </message>
    <message>
        <source>Failures allowed</source>
        <translation>Erlaubte Fehlversuche</translation>
    </message>
    <message>
        <source>How often a timeline file may fail to open before smdebug gives up.</source>
        <translation>Wie oft das Öffnen einer Zeitleistendatei scheitern darf, bevor smdebug aufgibt.</translation>
    </message>
    <message>
        <source>First step</source>
        <translation>Erster Schritt</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Sofort starten</translation>
    </message>
    <message>
        <source>Number of steps</source>
        <translation>Anzahl Schritte</translation>
    </message>
    <message>
        <source>Start time</source>
        <translation>Startzeit</translation>
    </message>
    <message>
        <source>Seconds since 1970, or a local time such as 2030-01-31 14:00.</source>
        <translation>Sekunden seit 1970 oder eine Ortszeit wie 2030-01-31 14:00.</translation>
    </message>
    <message>
        <source>Duration (s)</source>
        <translation>Dauer (s)</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>Ein Schritt</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>A Python regular expression, matched from the start of a metric&apos;s lower-cased name.</source>
        <translation>Ein regulärer Python-Ausdruck, abgeglichen ab dem Anfang des kleingeschriebenen Metriknamens.</translation>
    </message>
    <message>
        <source>Profiler</source>
        <translation>Profiler</translation>
    </message>
    <message>
        <source>cprofile counts every call; pyinstrument samples, and costs less.</source>
        <translation>cprofile zählt jeden Aufruf; pyinstrument nimmt Stichproben und kostet weniger.</translation>
    </message>
    <message>
        <source>cProfile&apos;s timer</source>
        <translation>Timer von cProfile</translation>
    </message>
    <message>
        <source>Detailed</source>
        <translation>Detailliert</translation>
    </message>
    <message>
        <source>Every operator on the CPU and GPU, from the framework&apos;s own profiler.</source>
        <translation>Jeder Operator auf CPU und GPU, aus dem Profiler des Frameworks.</translation>
    </message>
    <message>
        <source>Dataloader</source>
        <translation>Dataloader</translation>
    </message>
    <message>
        <source>The time it takes to fetch each batch.</source>
        <translation>Die Zeit, die das Laden jedes Batches braucht.</translation>
    </message>
    <message>
        <source>Python</source>
        <translation>Python</translation>
    </message>
    <message>
        <source>SMDataParallel</source>
        <translation>SMDataParallel</translation>
    </message>
    <message>
        <source>The exchange of gradients in SageMaker&apos;s data-parallel library.</source>
        <translation>Der Austausch der Gradienten in der Data-Parallel-Bibliothek von SageMaker.</translation>
    </message>
    <message>
        <source>What the run is called in the list.</source>
        <translation>Wie der Lauf in der Liste heißt.</translation>
    </message>
    <message>
        <source>Named after the script</source>
        <translation>Nach dem Skript benannt</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Where the command starts.</source>
        <translation>Wo der Befehl startet.</translation>
    </message>
    <message>
        <source>Added to the variables that Stepwatch was started with, and saved with the run.</source>
        <translation>Ergänzt die Variablen, mit denen Stepwatch gestartet wurde, und wird mit dem Lauf gespeichert.</translation>
    </message>
    <message>
        <source>Framework</source>
        <translation>Framework</translation>
    </message>
    <message>
        <source>Decides which collections a hook config has built in.</source>
        <translation>Bestimmt, welche Sammlungen in einer Hook-Konfiguration vordefiniert sind.</translation>
    </message>
    <message>
        <source>Record tensors</source>
        <translation>Tensoren aufzeichnen</translation>
    </message>
    <message>
        <source>Attaches to a PyTorch script as it is, and does what the Hook and Profiler pages say.</source>
        <translation>Hängt sich an ein unverändertes PyTorch-Skript und tut, was die Seiten „Hook“ und „Profiler“ vorgeben.</translation>
    </message>
    <message>
        <source>Time to stop (s)</source>
        <translation>Stoppfrist (s)</translation>
    </message>
    <message>
        <source>How long a stopped job gets to end by itself before it is killed.</source>
        <translation>Wie lange ein gestoppter Job Zeit hat, sich selbst zu beenden, bevor das Ende erzwungen wird.</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Layout</translation>
    </message>
    <message>
        <source>One process</source>
        <translation>Ein Prozess</translation>
    </message>
    <message>
        <source>Besides the chief.</source>
        <translation>Zusätzlich zum Chief.</translation>
    </message>
    <message>
        <source>As in the name</source>
        <translation>Wie im Namen</translation>
    </message>
    <message>
        <source>Parameter servers</source>
        <translation>Parameterserver</translation>
    </message>
    <message>
        <source>Ranks a machine</source>
        <translation>Ranks je Rechner</translation>
    </message>
    <message>
        <source>GPUs a process</source>
        <translation>GPUs je Prozess</translation>
    </message>
    <message>
        <source>With 0 it trains on the CPU.</source>
        <translation>Bei 0 wird auf der CPU trainiert.</translation>
    </message>
    <message>
        <source>As drawn</source>
        <translation>Wie abgebildet</translation>
    </message>
    <message>
        <source>Argument</source>
        <translation>Argument</translation>
    </message>
    <message>
        <source>Add one, such as --lr</source>
        <translation>Hinzufügen, z. B. --lr</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Grid</translation>
    </message>
    <message>
        <source>A run for each combination. A flag such as --lr is added to the command, or gets a new value there. Any other name, such as seed, replaces {seed} in the command and the variables.</source>
        <translation>Ein Lauf je Kombination. Ein Flag wie --lr wird an den Befehl angehängt oder erhält dort einen neuen Wert. Jeder andere Name, etwa seed, ersetzt {seed} im Befehl und in den Variablen.</translation>
    </message>
    <message>
        <source>Layouts</source>
        <translation>Layouts</translation>
    </message>
    <message>
        <source>A run for each member of a group, or for each layout in a list with commas.</source>
        <translation>Ein Lauf je Mitglied einer Gruppe oder je Layout in einer kommagetrennten Liste.</translation>
    </message>
    <message>
        <source>Only the one under Layout</source>
        <translation>Nur das unter „Layout“</translation>
    </message>
    <message>
        <source>Runs at once</source>
        <translation>Gleichzeitig</translation>
    </message>
    <message>
        <source>The others wait their turn, also while Stepwatch is closed.</source>
        <translation>Die anderen warten, bis sie an der Reihe sind, auch wenn Stepwatch geschlossen ist.</translation>
    </message>
    <message>
        <source>Run on</source>
        <translation>Ausführen auf</translation>
    </message>
    <message>
        <source>A name from your SSH config, or user@host.</source>
        <translation>Ein Name aus Ihrer SSH-Konfiguration oder user@host.</translation>
    </message>
    <message>
        <source>More hosts</source>
        <translation>Weitere Hosts</translation>
    </message>
    <message>
        <source>For a layout of several processes, with spaces between the names.</source>
        <translation>Für ein Layout mit mehreren Prozessen; Namen durch Leerzeichen getrennt.</translation>
    </message>
    <message>
        <source>Copy the working folder first</source>
        <translation>Zuerst den Arbeitsordner kopieren</translation>
    </message>
    <message>
        <source>Copy to</source>
        <translation>Kopieren nach</translation>
    </message>
    <message>
        <source>A fresh folder for each run</source>
        <translation>Ein neuer Ordner je Lauf</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>Partition</translation>
    </message>
    <message>
        <source>The cluster&apos;s default</source>
        <translation>Standard des Clusters</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>GPUs a node</source>
        <translation>GPUs je Knoten</translation>
    </message>
    <message>
        <source>CPUs a node</source>
        <translation>CPUs je Knoten</translation>
    </message>
    <message>
        <source>Memory a node</source>
        <translation>Speicher je Knoten</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Zeitlimit</translation>
    </message>
    <message>
        <source>The partition&apos;s default; or 12:00:00</source>
        <translation>Standard der Partition; oder 12:00:00</translation>
    </message>
    <message>
        <source>Your default</source>
        <translation>Ihr Standard</translation>
    </message>
    <message>
        <source>Option of sbatch</source>
        <translation>sbatch-Option</translation>
    </message>
    <message>
        <source>Add one, such as --qos=high</source>
        <translation>Hinzufügen, z. B. --qos=high</translation>
    </message>
    <message>
        <source>Extra directives</source>
        <translation>Weitere Direktiven</translation>
    </message>
    <message>
        <source>Zeros in a tensor (%)</source>
        <translation>Nullen im Tensor (%)</translation>
    </message>
    <message>
        <source>Steps that it must stay so</source>
        <translation>Mindestdauer in Schritten</translation>
    </message>
    <message>
        <source>Layers that start at zero pass no gradient at first.</source>
        <translation>Schichten, die bei null beginnen, geben anfangs keinen Gradienten weiter.</translation>
    </message>
    <message>
        <source>All zeros</source>
        <translation>Nur Nullen</translation>
    </message>
    <message>
        <source>A weight, a gradient, an output or the input stays zero.</source>
        <translation>Ein Gewicht, ein Gradient, eine Ausgabe oder die Eingabe bleibt null.</translation>
    </message>
    <message>
        <source>Benchmark failed</source>
        <translation>Benchmark fehlgeschlagen</translation>
    </message>
    <message>
        <source>A method of PerfZero missed a bound or raised an exception.</source>
        <translation>Eine PerfZero-Methode hat eine Grenze verfehlt oder eine Exception ausgelöst.</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Bedingung</translation>
    </message>
    <message>
        <source>For example: step &gt; 1000 &amp;&amp; val/accuracy &lt; 0.5</source>
        <translation>Zum Beispiel: step &gt; 1000 &amp;&amp; val/accuracy &lt; 0.5</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Bedingungen</translation>
    </message>
    <message>
        <source>Formulas as for custom charts, with &lt; &gt; &lt;= &gt;= == != &amp;&amp; and ||. Each fires at the first step at which it is true.</source>
        <translation>Formeln wie bei eigenen Diagrammen, mit &lt; &gt; &lt;= &gt;= == != &amp;&amp; und ||. Jede schlägt beim ersten Schritt an, bei dem sie wahr ist.</translation>
    </message>
    <message>
        <source>Your own conditions</source>
        <translation>Eigene Bedingungen</translation>
    </message>
    <message>
        <source>A comparison of any metrics comes true.</source>
        <translation>Ein Vergleich beliebiger Metriken wird wahr.</translation>
    </message>
    <message>
        <source>CPU above (%)</source>
        <translation>CPU über (%)</translation>
    </message>
    <message>
        <source>CPU bottleneck</source>
        <translation>CPU-Engpass</translation>
    </message>
    <message>
        <source>A GPU waits while the processor is fully busy.</source>
        <translation>Eine GPU wartet, während der Prozessor voll ausgelastet ist.</translation>
    </message>
    <message>
        <source>Share of a step (%)</source>
        <translation>Anteil am Schritt (%)</translation>
    </message>
    <message>
        <source>And for each step at least (s)</source>
        <translation>Und je Schritt mindestens (s)</translation>
    </message>
    <message>
        <source>Dataloader bottleneck</source>
        <translation>Dataloader-Engpass</translation>
    </message>
    <message>
        <source>The training spends much of each step waiting for its data.</source>
        <translation>Das Training wartet einen großen Teil jedes Schritts auf seine Daten.</translation>
    </message>
    <message>
        <source>Dead units in a layer (%)</source>
        <translation>Tote Neuronen je Schicht (%)</translation>
    </message>
    <message>
        <source>A unit is dead if it is above zero for less than 1 % of a batch.</source>
        <translation>Ein Neuron gilt als tot, wenn es für weniger als 1 % eines Batches über null liegt.</translation>
    </message>
    <message>
        <source>Dead ReLU</source>
        <translation>Tote ReLU</translation>
    </message>
    <message>
        <source>Most units of a layer put out zero for every input.</source>
        <translation>Die meisten Neuronen einer Schicht geben für jede Eingabe null aus.</translation>
    </message>
    <message>
        <source>Times the earlier highest norm</source>
        <translation>Faktor zur bisher höchsten Norm</translation>
    </message>
    <message>
        <source>And a norm above</source>
        <translation>Und eine Norm über</translation>
    </message>
    <message>
        <source>So that a gradient that grows from next to nothing raises no alarm.</source>
        <translation>Damit ein Gradient, der von fast null aus wächst, keinen Alarm auslöst.</translation>
    </message>
    <message>
        <source>Exploding gradient</source>
        <translation>Explodierender Gradient</translation>
    </message>
    <message>
        <source>A gradient grows far beyond what it was earlier in the run, and the loss suffers.</source>
        <translation>Ein Gradient wächst weit über seine früheren Werte im Lauf hinaus, und der Loss leidet darunter.</translation>
    </message>
    <message>
        <source>Below this share of the busiest</source>
        <translation>Unter diesem Anteil der aktivsten</translation>
    </message>
    <message>
        <source>GPU imbalance</source>
        <translation>Ungleiche GPU-Last</translation>
    </message>
    <message>
        <source>One GPU of the run does far less than another.</source>
        <translation>Eine GPU des Laufs leistet viel weniger als eine andere.</translation>
    </message>
    <message>
        <source>Growth (%)</source>
        <translation>Zuwachs (%)</translation>
    </message>
    <message>
        <source>GPU memory growth</source>
        <translation>Wachsende GPU-Speicherbelegung</translation>
    </message>
    <message>
        <source>The memory in use on a GPU rises throughout the run.</source>
        <translation>Der belegte Speicher einer GPU steigt über den ganzen Lauf an.</translation>
    </message>
    <message>
        <source>I/O wait above (%)</source>
        <translation>I/O-Wartezeit über (%)</translation>
    </message>
    <message>
        <source>I/O bottleneck</source>
        <translation>I/O-Engpass</translation>
    </message>
    <message>
        <source>A GPU waits while the processor waits for a disk.</source>
        <translation>Eine GPU wartet, während der Prozessor auf einen Datenträger wartet.</translation>
    </message>
    <message>
        <source>Steps to wait</source>
        <translation>Wartezeit in Schritten</translation>
    </message>
    <message>
        <source>After any warm-up. A loss that is logged by epoch waits for ten.</source>
        <translation>Nach einem etwaigen Warm-up. Bei einem je Epoche geloggten Loss werden zehn abgewartet.</translation>
    </message>
    <message>
        <source>Least fall (%)</source>
        <translation>Mindestrückgang (%)</translation>
    </message>
    <message>
        <source>Loss not decreasing</source>
        <translation>Loss sinkt nicht</translation>
    </message>
    <message>
        <source>No loss has ever fallen by more than its noise.</source>
        <translation>Kein Loss ist je um mehr als sein Rauschen gesunken.</translation>
    </message>
    <message>
        <source>Share of the progress lost</source>
        <translation>Verlorener Anteil des Fortschritts</translation>
    </message>
    <message>
        <source>Loss rising</source>
        <translation>Loss steigt</translation>
    </message>
    <message>
        <source>The training loss has lost most of what it had gained, and stays up.</source>
        <translation>Der Trainings-Loss hat den Großteil seines Fortschritts verloren und bleibt hoch.</translation>
    </message>
    <message>
        <source>Times the usual deviation</source>
        <translation>Faktor zur üblichen Abweichung</translation>
    </message>
    <message>
        <source>For three points in a row. A single point must lose five times as much.</source>
        <translation>Für drei Punkte in Folge. Ein einzelner Punkt muss fünfmal so viel verlieren.</translation>
    </message>
    <message>
        <source>Loss spike</source>
        <translation>Loss-Spitze</translation>
    </message>
    <message>
        <source>The training loss leaps far above its recent level and its noise.</source>
        <translation>Der Trainings-Loss springt weit über sein letztes Niveau und sein Rauschen.</translation>
    </message>
    <message>
        <source>Utilisation below (%)</source>
        <translation>Auslastung unter (%)</translation>
    </message>
    <message>
        <source>For 95 % of the time.</source>
        <translation>Während 95 % der Zeit.</translation>
    </message>
    <message>
        <source>Or on average below (%)</source>
        <translation>Oder im Mittel unter (%)</translation>
    </message>
    <message>
        <source>Low GPU utilisation</source>
        <translation>Geringe GPU-Auslastung</translation>
    </message>
    <message>
        <source>A GPU of the run is hardly ever kept busy.</source>
        <translation>Eine GPU des Laufs ist kaum je ausgelastet.</translation>
    </message>
    <message>
        <source>NaN or infinity</source>
        <translation>NaN oder unendlich</translation>
    </message>
    <message>
        <source>A loss or a parameter is not finite, or a gradient or an activation stays so.</source>
        <translation>Ein Loss oder ein Parameter ist nicht endlich, oder ein Gradient oder eine Aktivierung ist es dauerhaft nicht.</translation>
    </message>
    <message>
        <source>Gap, as a share of the training loss</source>
        <translation>Abstand, relativ zum Trainings-Loss</translation>
    </message>
    <message>
        <source>Its growth, as a share of the first loss</source>
        <translation>Zuwachs, relativ zum ersten Loss</translation>
    </message>
    <message>
        <source>Overfitting</source>
        <translation>Overfitting</translation>
    </message>
    <message>
        <source>The validation loss is above the training loss, and moves away from it.</source>
        <translation>Der Validierungs-Loss liegt über dem Trainings-Loss und entfernt sich von ihm.</translation>
    </message>
    <message>
        <source>Validations since the best</source>
        <translation>Validierungen seit der besten</translation>
    </message>
    <message>
        <source>Rise, as a share of the first loss</source>
        <translation>Anstieg, relativ zum ersten Loss</translation>
    </message>
    <message>
        <source>Overtraining</source>
        <translation>Übertraining</translation>
    </message>
    <message>
        <source>The validation loss had its best some time ago, and has got worse since.</source>
        <translation>Der Validierungs-Loss hatte vor einiger Zeit seinen Bestwert und ist seither schlechter geworden.</translation>
    </message>
    <message>
        <source>Typical gain above</source>
        <translation>Typische Verstärkung über</translation>
    </message>
    <message>
        <source>A layer&apos;s gain is the deviation of its weights times the root of its inputs. Below one over the square of this, it is too small.</source>
        <translation>Die Verstärkung einer Schicht ist die Standardabweichung ihrer Gewichte mal die Wurzel aus der Zahl ihrer Eingänge. Unter dem Kehrwert des Quadrats dieses Werts ist sie zu klein.</translation>
    </message>
    <message>
        <source>Spread below, as a share of the mean</source>
        <translation>Streuung unter, relativ zum Mittel</translation>
    </message>
    <message>
        <source>Units that start alike stay alike.</source>
        <translation>Neuronen, die gleich beginnen, bleiben gleich.</translation>
    </message>
    <message>
        <source>Steps that count as the start</source>
        <translation>Schritte, die als Anfang gelten</translation>
    </message>
    <message>
        <source>Poor initialisation</source>
        <translation>Schlechte Initialisierung</translation>
    </message>
    <message>
        <source>The first weights are all alike, or most layers are scaled far too large or too small.</source>
        <translation>Die ersten Gewichte sind alle gleich, oder die meisten Schichten sind viel zu groß oder zu klein skaliert.</translation>
    </message>
    <message>
        <source>Saturated values in a layer (%)</source>
        <translation>Gesättigte Werte je Schicht (%)</translation>
    </message>
    <message>
        <source>A value is saturated within 0.01 of either end of its range.</source>
        <translation>Ein Wert gilt als gesättigt, wenn er höchstens 0,01 von einem Ende seines Wertebereichs entfernt ist.</translation>
    </message>
    <message>
        <source>Saturated activation</source>
        <translation>Gesättigte Aktivierung</translation>
    </message>
    <message>
        <source>Most values of a hidden tanh or sigmoid lie where it is flat.</source>
        <translation>Die meisten Werte einer verborgenen tanh- oder Sigmoid-Schicht liegen im flachen Bereich.</translation>
    </message>
    <message>
        <source>Until the first step (s)</source>
        <translation>Bis zum ersten Schritt (s)</translation>
    </message>
    <message>
        <source>Slow start-up</source>
        <translation>Langsamer Start</translation>
    </message>
    <message>
        <source>A launched job takes very long to reach its first step.</source>
        <translation>Ein gestarteter Job braucht sehr lange bis zu seinem ersten Schritt.</translation>
    </message>
    <message>
        <source>Silence (s)</source>
        <translation>Stille (s)</translation>
    </message>
    <message>
        <source>Or three times the longest earlier silence, if that is more.</source>
        <translation>Oder das Dreifache der längsten bisherigen Stille, falls das mehr ist.</translation>
    </message>
    <message>
        <source>Stalled</source>
        <translation>Stillstand</translation>
    </message>
    <message>
        <source>A run that Stepwatch launched is still going, but has stopped logging.</source>
        <translation>Ein von Stepwatch gestarteter Lauf läuft noch, loggt aber nichts mehr.</translation>
    </message>
    <message>
        <source>Times the usual step</source>
        <translation>Faktor zum üblichen Schritt</translation>
    </message>
    <message>
        <source>At least this many</source>
        <translation>Mindestanzahl</translation>
    </message>
    <message>
        <source>Costing this much of the time (%)</source>
        <translation>Verlorener Anteil der Zeit (%)</translation>
    </message>
    <message>
        <source>So that a checkpoint now and then raises no alarm.</source>
        <translation>Damit ein gelegentlicher Checkpoint keinen Alarm auslöst.</translation>
    </message>
    <message>
        <source>Outlier steps</source>
        <translation>Ausreißer-Schritte</translation>
    </message>
    <message>
        <source>Many steps take far longer than the usual, and that costs much of the time.</source>
        <translation>Viele Schritte dauern weit länger als üblich, und das kostet einen großen Teil der Zeit.</translation>
    </message>
    <message>
        <source>Change that does not count</source>
        <translation>Vernachlässigbare Änderung</translation>
    </message>
    <message>
        <source>Between saved steps, as a share of the norm.</source>
        <translation>Zwischen gespeicherten Schritten, relativ zur Norm.</translation>
    </message>
    <message>
        <source>More than gradients are accumulated for.</source>
        <translation>Mehr Schritte, als Gradienten akkumuliert werden.</translation>
    </message>
    <message>
        <source>Unchanged weights</source>
        <translation>Unveränderte Gewichte</translation>
    </message>
    <message>
        <source>No weight ever changes, or one with a gradient does not while earlier layers do.</source>
        <translation>Kein Gewicht ändert sich je, oder eines mit Gradient bleibt gleich, während frühere Schichten sich ändern.</translation>
    </message>
    <message>
        <source>Mean magnitude below</source>
        <translation>Mittlerer Betrag unter</translation>
    </message>
    <message>
        <source>Times below the largest</source>
        <translation>Faktor unter dem größten</translation>
    </message>
    <message>
        <source>So that a model that has converged, and has small gradients everywhere, raises no alarm.</source>
        <translation>Damit ein konvergiertes Modell mit überall kleinen Gradienten keinen Alarm auslöst.</translation>
    </message>
    <message>
        <source>Vanishing gradient</source>
        <translation>Verschwindender Gradient</translation>
    </message>
    <message>
        <source>A layer gets so little gradient that it cannot learn.</source>
        <translation>Eine Schicht erhält so wenig Gradient, dass sie nicht lernen kann.</translation>
    </message>
    <message>
        <source>Change between saved steps above</source>
        <translation>Änderung je gespeichertem Schritt über</translation>
    </message>
    <message>
        <source>As a multiple of the weight&apos;s norm.</source>
        <translation>Als Vielfaches der Norm des Gewichts.</translation>
    </message>
    <message>
        <source>Change for each step below</source>
        <translation>Änderung je Schritt unter</translation>
    </message>
    <message>
        <source>Steps that it must stay so small</source>
        <translation>Schritte, die sie so klein bleiben muss</translation>
    </message>
    <message>
        <source>Weight update ratio</source>
        <translation>Update-Verhältnis der Gewichte</translation>
    </message>
    <message>
        <source>A weight changes by far too much, or has never changed by more than a trace.</source>
        <translation>Ein Gewicht ändert sich viel zu stark oder hat sich nie mehr als minimal geändert.</translation>
    </message>
    <message>
        <source>GPU below (%)</source>
        <translation>GPU unter (%)</translation>
    </message>
    <message>
        <source>For this much of the time (%)</source>
        <translation>Anteil der Zeit (%)</translation>
    </message>
    <message>
        <source>Training to wait for (s)</source>
        <translation>Abzuwartende Trainingszeit (s)</translation>
    </message>
    <message>
        <source>Saved steps in a row</source>
        <translation>Gespeicherte Schritte in Folge</translation>
    </message>
    <message>
        <source>Check runs for this</source>
        <translation>Läufe darauf prüfen</translation>
    </message>
    <message>
        <source>Stop the run when this fires</source>
        <translation>Lauf bei Befund stoppen</translation>
    </message>
    <message>
        <source>For every run that Stepwatch launched. It works only while this window, or “stepwatch diagnose --follow”, is running.</source>
        <translation>Für jeden von Stepwatch gestarteten Lauf. Wirkt nur, solange dieses Fenster offen ist oder „stepwatch diagnose --follow“ läuft.</translation>
    </message>
    <message>
        <source>Notify me when a run fails, ends or gets a serious finding</source>
        <translation>Benachrichtigen, wenn ein Lauf fehlschlägt, endet oder einen schweren Befund erhält</translation>
    </message>
    <message>
        <source>A running job follows changes to this file. Turning profiling off and on again is safe with Stepwatch&apos;s hook, but hangs smdebug&apos;s.</source>
        <translation>Ein laufender Job folgt Änderungen dieser Datei. Das Profiling aus- und wieder einzuschalten ist mit dem Hook von Stepwatch sicher, lässt aber den von smdebug hängen.</translation>
    </message>
    <message>
        <source>In smdebug, total_time and cpu_time tick every 10 ms, so most calls show 0. The timer named default is Python&apos;s own, and much finer.</source>
        <translation>In smdebug ticken total_time und cpu_time alle 10 ms, daher zeigen die meisten Aufrufe 0. Der Timer namens default ist der von Python und viel feiner.</translation>
    </message>
    <message>
        <source>The time spent in each function. Adding this to a running job is safe with Stepwatch&apos;s hook, but crashes smdebug&apos;s.</source>
        <translation>Die in jeder Funktion verbrachte Zeit. Dies einem laufenden Job hinzuzufügen ist mit dem Hook von Stepwatch sicher, lässt aber den von smdebug abstürzen.</translation>
    </message>
    <message>
        <source>Copy also</source>
        <translation>Auch kopieren</translation>
    </message>
    <message>
        <source>Secret or ignored files and folders that the job needs, with spaces between the names.</source>
        <translation>Geheime oder ignorierte Dateien und Ordner, die der Job braucht, durch Leerzeichen getrennt.</translation>
    </message>
    <message>
        <source>Values, with spaces or commas between them</source>
        <translation>Werte, durch Leerzeichen oder Kommas getrennt</translation>
    </message>
    <message>
        <source>A launch replaces only the files that an earlier one put there, and others stay.</source>
        <translation>Ein Start ersetzt nur Dateien, die ein früherer dort abgelegt hat; andere bleiben.</translation>
    </message>
    <message>
        <source>Save compact histograms</source>
        <translation>Kompakte Histogramme speichern</translation>
    </message>
    <message>
        <source>Adds a small histogram of each tensor of which only reductions are saved. smdebug ignores it.</source>
        <translation>Ergänzt ein kleines Histogramm für jeden Tensor, von dem nur Reduktionen gespeichert werden. smdebug ignoriert dies.</translation>
    </message>
    <message>
        <source>The folder under Command is then on this machine. Secret files such as .env, and what .gitignore names, are left out.</source>
        <translation>Der Ordner unter „Befehl“ liegt dann auf diesem Rechner. Geheime Dateien wie .env und was .gitignore nennt, werden ausgelassen.</translation>
    </message>
    <message>
        <source>Quote as in a shell; no shell runs it. Whatever it logs shows up in the run.</source>
        <translation>Anführungszeichen wie in einer Shell, aber keine Shell führt ihn aus. Was er loggt, erscheint im Lauf.</translation>
    </message>
    <message>
        <source>For example: python3 train.py --lr 0.1</source>
        <translation>Zum Beispiel: python3 train.py --lr 0.1</translation>
    </message>
    <message>
        <source>Skip the checks of the training</source>
        <translation>Prüfungen des Trainings überspringen</translation>
    </message>
    <message>
        <source>Findings then name symptoms, but few causes. smdebug ignores it.</source>
        <translation>Befunde nennen dann Symptome, aber kaum Ursachen. smdebug ignoriert dies.</translation>
    </message>
    <message>
        <source>Largest logit above</source>
        <translation>Größter Logit über</translation>
    </message>
    <message>
        <source>Times that at the start</source>
        <translation>Vielfaches des Anfangswerts</translation>
    </message>
    <message>
        <source>Growing attention logits</source>
        <translation>Wachsende Attention-Logits</translation>
    </message>
    <message>
        <source>The logits of an attention layer grow until its softmax picks a single position.</source>
        <translation>Die Logits einer Attention-Schicht wachsen, bis ihr Softmax eine einzige Position wählt.</translation>
    </message>
    <message>
        <source>Loss at the level of chance</source>
        <translation>Loss auf Zufallsniveau</translation>
    </message>
    <message>
        <source>The model does no better than one that ignores its input.</source>
        <translation>Das Modell ist nicht besser als eines, das seine Eingabe ignoriert.</translation>
    </message>
    <message>
        <source>Collapse</source>
        <translation>Kollaps</translation>
    </message>
    <message>
        <source>A router uses one expert, a VAE ignores its latent, or a generator makes the same sample.</source>
        <translation>Ein Router nutzt nur einen Experten, ein VAE ignoriert seinen latenten Vektor, oder ein Generator erzeugt immer dasselbe Sample.</translation>
    </message>
    <message>
        <source>Layer cut off from the loss</source>
        <translation>Schicht vom Loss abgeschnitten</translation>
    </message>
    <message>
        <source>A layer is called and is in an optimiser, but no gradient reaches it.</source>
        <translation>Eine Schicht wird aufgerufen und ist in einem Optimizer, aber kein Gradient erreicht sie.</translation>
    </message>
    <message>
        <source>Gradients never cleared</source>
        <translation>Gradienten nie zurückgesetzt</translation>
    </message>
    <message>
        <source>Each backward pass adds to the gradients of all earlier steps.</source>
        <translation>Jeder Backward-Pass addiert zu den Gradienten aller früheren Schritte.</translation>
    </message>
    <message>
        <source>Dropout too heavy</source>
        <translation>Dropout zu stark</translation>
    </message>
    <message>
        <source>A dropout layer drops nearly all of its input.</source>
        <translation>Eine Dropout-Schicht verwirft fast ihre gesamte Eingabe.</translation>
    </message>
    <message>
        <source>Growth (MiB)</source>
        <translation>Zuwachs (MiB)</translation>
    </message>
    <message>
        <source>Host memory growth</source>
        <translation>Wachsender Host-Speicher</translation>
    </message>
    <message>
        <source>The job takes more of its host&apos;s memory with every step.</source>
        <translation>Der Job belegt mit jedem Schritt mehr Speicher seines Hosts.</translation>
    </message>
    <message>
        <source>Root mean square above</source>
        <translation>Quadratisches Mittel über</translation>
    </message>
    <message>
        <source>Largest magnitude below</source>
        <translation>Größter Betrag unter</translation>
    </message>
    <message>
        <source>Inputs not normalised</source>
        <translation>Eingaben nicht normalisiert</translation>
    </message>
    <message>
        <source>The values that reach the first layer are far from unit scale.</source>
        <translation>Die Werte, die die erste Schicht erreichen, sind weit von der Größenordnung 1 entfernt.</translation>
    </message>
    <message>
        <source>Targets leak into the input</source>
        <translation>Zielwerte sickern in die Eingabe</translation>
    </message>
    <message>
        <source>The model can see what it is to predict, so its loss is too good to be true.</source>
        <translation>Das Modell kann sehen, was es vorhersagen soll, daher ist sein Loss zu gut, um wahr zu sein.</translation>
    </message>
    <message>
        <source>Change in one step above</source>
        <translation>Änderung in einem Schritt über</translation>
    </message>
    <message>
        <source>Learning rate too high</source>
        <translation>Lernrate zu hoch</translation>
    </message>
    <message>
        <source>One step changes the weights by much of their size, and the loss suffers.</source>
        <translation>Ein Schritt ändert die Gewichte um einen großen Teil ihrer Größe, und der Loss leidet darunter.</translation>
    </message>
    <message>
        <source>Change in one step below</source>
        <translation>Änderung in einem Schritt unter</translation>
    </message>
    <message>
        <source>Learning rate too low</source>
        <translation>Lernrate zu niedrig</translation>
    </message>
    <message>
        <source>Each step changes the weights by next to nothing, and the loss does not fall.</source>
        <translation>Jeder Schritt ändert die Gewichte so gut wie gar nicht, und der Loss sinkt nicht.</translation>
    </message>
    <message>
        <source>At zero for this much of the run (%)</source>
        <translation>Anteil des Laufs bei null (%)</translation>
    </message>
    <message>
        <source>Learning rate at zero</source>
        <translation>Lernrate bei null</translation>
    </message>
    <message>
        <source>The learning rate has been zero, or next to it, for much of the run.</source>
        <translation>Die Lernrate lag über einen großen Teil des Laufs bei null oder fast null.</translation>
    </message>
    <message>
        <source>Output and target broadcast</source>
        <translation>Broadcasting von Ausgabe und Zielwert</translation>
    </message>
    <message>
        <source>Their shapes differ, so the loss compares each output with every target of the batch.</source>
        <translation>Ihre Formen unterscheiden sich, daher vergleicht der Loss jede Ausgabe mit jedem Zielwert des Batches.</translation>
    </message>
    <message>
        <source>Wrong input to the loss</source>
        <translation>Falsche Eingabe für den Loss</translation>
    </message>
    <message>
        <source>The loss gets probabilities where it wants logits, or is wired wrongly in another way.</source>
        <translation>Der Loss erhält Wahrscheinlichkeiten, wo er Logits erwartet, oder ist auf andere Weise falsch angebunden.</translation>
    </message>
    <message>
        <source>Loss is exactly zero</source>
        <translation>Loss ist genau null</translation>
    </message>
    <message>
        <source>A loss drops to exactly 0 at once and stays there, or has never been anything else.</source>
        <translation>Ein Loss fällt schlagartig auf genau 0 und bleibt dort, oder war nie etwas anderes.</translation>
    </message>
    <message>
        <source>No optimiser step</source>
        <translation>Kein Optimizer-Schritt</translation>
    </message>
    <message>
        <source>The optimiser is never stepped, or has no gradients when it is.</source>
        <translation>Der Optimizer führt nie einen Schritt aus oder hat dabei keine Gradienten.</translation>
    </message>
    <message>
        <source>Parameters in no optimiser</source>
        <translation>Parameter in keinem Optimizer</translation>
    </message>
    <message>
        <source>Trainable parameters get gradients, but no optimiser updates them.</source>
        <translation>Trainierbare Parameter erhalten Gradienten, aber kein Optimizer aktualisiert sie.</translation>
    </message>
    <message>
        <source>Optimiser state lost</source>
        <translation>Optimizer-Zustand verloren</translation>
    </message>
    <message>
        <source>A training goes on with a new optimiser, which has lost its momentum.</source>
        <translation>Ein Training läuft mit einem neuen Optimizer weiter, der sein Momentum verloren hat.</translation>
    </message>
    <message>
        <source>Ranks out of step</source>
        <translation>Ranks nicht synchron</translation>
    </message>
    <message>
        <source>The ranks of a data-parallel job hold different weights, or all train on the same batches.</source>
        <translation>Die Ranks eines datenparallelen Jobs haben verschiedene Gewichte oder trainieren alle auf denselben Batches.</translation>
    </message>
    <message>
        <source>The same batch again and again</source>
        <translation>Immer wieder derselbe Batch</translation>
    </message>
    <message>
        <source>Every step trains on one batch, though the script has more data.</source>
        <translation>Jeder Schritt trainiert auf demselben Batch, obwohl das Skript mehr Daten hat.</translation>
    </message>
    <message>
        <source>Run failed</source>
        <translation>Lauf fehlgeschlagen</translation>
    </message>
    <message>
        <source>The run has ended with an exception, a signal or an error.</source>
        <translation>Der Lauf wurde mit einer Exception, einem Signal oder einem Fehler beendet.</translation>
    </message>
    <message>
        <source>Batch and sequence swapped</source>
        <translation>Batch und Sequenz vertauscht</translation>
    </message>
    <message>
        <source>A recurrent or attention layer runs along the batch.</source>
        <translation>Eine rekurrente oder Attention-Schicht läuft entlang des Batches.</translation>
    </message>
    <message>
        <source>Training in eval mode</source>
        <translation>Training im Eval-Modus</translation>
    </message>
    <message>
        <source>A model with dropout or batch norm is trained while it is in eval mode.</source>
        <translation>Ein Modell mit Dropout oder Batch-Norm wird trainiert, während es im Eval-Modus ist.</translation>
    </message>
    <message>
        <source>Data not shuffled</source>
        <translation>Daten nicht gemischt</translation>
    </message>
    <message>
        <source>Each batch holds a single class.</source>
        <translation>Jeder Batch enthält nur eine Klasse.</translation>
    </message>
    <message>
        <source>Weights that stay the same (%)</source>
        <translation>Unveränderte Gewichte (%)</translation>
    </message>
    <message>
        <source>Updates lost to rounding</source>
        <translation>Updates gehen durch Rundung verloren</translation>
    </message>
    <message>
        <source>The weights are in half precision, and most updates are too small to change them.</source>
        <translation>Die Gewichte liegen in halber Genauigkeit vor, und die meisten Updates sind zu klein, um sie zu ändern.</translation>
    </message>
    <message>
        <source>Validating in training mode</source>
        <translation>Validierung im Trainingsmodus</translation>
    </message>
    <message>
        <source>A model with dropout or batch norm is validated while it is in training mode.</source>
        <translation>Ein Modell mit Dropout oder Batch-Norm wird validiert, während es im Trainingsmodus ist.</translation>
    </message>
    <message>
        <source>Scales differ by a factor of</source>
        <translation>Skalen unterscheiden sich um den Faktor</translation>
    </message>
    <message>
        <source>Validation data scaled differently</source>
        <translation>Validierungsdaten anders skaliert</translation>
    </message>
    <message>
        <source>The inputs of validation are on another scale than those of training.</source>
        <translation>Die Eingaben der Validierung sind anders skaliert als die des Trainings.</translation>
    </message>
    <message>
        <source>Share of the first size below</source>
        <translation>Anteil der Anfangsgröße unter</translation>
    </message>
    <message>
        <source>Weight decay too strong</source>
        <translation>Weight Decay zu stark</translation>
    </message>
    <message>
        <source>The weights have shrunk to a fraction of their size, and the model does not learn.</source>
        <translation>Die Gewichte sind auf einen Bruchteil ihrer Größe geschrumpft, und das Modell lernt nicht.</translation>
    </message>
    <message>
        <source>Retries</source>
        <translation>Wiederholungen</translation>
    </message>
    <message>
        <source>How often a job that fails is resumed by itself, also while Stepwatch is closed.</source>
        <translation>Wie oft ein fehlgeschlagener Job automatisch fortgesetzt wird, auch wenn Stepwatch geschlossen ist.</translation>
    </message>
    <message>
        <source>A range such as 1e-5 to 1e-2 log, or values</source>
        <translation>Ein Bereich wie 1e-5 to 1e-2 log, oder Werte</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>Each point draws a value for all of these, and runs with every combination of the grid. Whole bounds give whole values.</source>
        <translation>Jeder Punkt zieht für all diese einen Wert und läuft mit jeder Kombination des Grids. Ganze Grenzen ergeben ganze Werte.</translation>
    </message>
    <message>
        <source>Random points</source>
        <translation>Zufällige Punkte</translation>
    </message>
    <message>
        <source>Seed of the draws</source>
        <translation>Seed der Ziehung</translation>
    </message>
    <message>
        <source>The same seed draws the same points. Your script does not get it.</source>
        <translation>Derselbe Seed zieht dieselben Punkte. Ihr Skript erhält ihn nicht.</translation>
    </message>
    <message>
        <source>The list keeps the runs of one project together.</source>
        <translation>Die Liste hält die Läufe eines Projekts zusammen.</translation>
    </message>
    <message>
        <source>Named after the folder</source>
        <translation>Nach dem Ordner benannt</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>Kontext</translation>
    </message>
    <message>
        <source>kubectl&apos;s current one</source>
        <translation>Der aktuelle von kubectl</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>Namespace</translation>
    </message>
    <message>
        <source>That of the context</source>
        <translation>Der des Kontexts</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Volume claim</source>
        <translation>Volume-Claim</translation>
    </message>
    <message>
        <source>It holds the run folders, and is mounted at /claim. With several nodes in the cluster, it has to be ReadWriteMany.</source>
        <translation>Er enthält die Laufordner und wird unter /claim eingehängt. Hat der Cluster mehrere Knoten, muss er ReadWriteMany sein.</translation>
    </message>
    <message>
        <source>Folder in the pod</source>
        <translation>Ordner im Pod</translation>
    </message>
    <message>
        <source>Add one, such as /data</source>
        <translation>Einen hinzufügen, etwa /data</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Further mounts</source>
        <translation>Weitere Mounts</translation>
    </message>
    <message>
        <source>A source is claim:NAME, secret:NAME, configmap:NAME, host:/path or nfs:SERVER:/path. Add :ro for reading only.</source>
        <translation>Eine Quelle ist claim:NAME, secret:NAME, configmap:NAME, host:/pfad oder nfs:SERVER:/pfad. Mit :ro am Ende wird nur gelesen.</translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation>Secrets</translation>
    </message>
    <message>
        <source>Their names, with spaces between them. The job gets their keys as variables, and Stepwatch never reads them.</source>
        <translation>Ihre Namen, durch Leerzeichen getrennt. Der Job erhält ihre Schlüssel als Variablen, und Stepwatch liest sie nie.</translation>
    </message>
    <message>
        <source>Pull secrets</source>
        <translation>Pull-Secrets</translation>
    </message>
    <message>
        <source>Service account</source>
        <translation>Service-Account</translation>
    </message>
    <message>
        <source>The namespace&apos;s default</source>
        <translation>Der Standard des Namespace</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>Add one, such as nvidia.com/gpu.product</source>
        <translation>Eines hinzufügen, etwa nvidia.com/gpu.product</translation>
    </message>
    <message>
        <source>Node selector</source>
        <translation>Knotenauswahl</translation>
    </message>
    <message>
        <source>Tolerations</source>
        <translation>Tolerations</translation>
    </message>
    <message>
        <source>Taints as kubectl writes them, such as nvidia.com/gpu:NoSchedule, with spaces between them.</source>
        <translation>Taints in der Schreibweise von kubectl, etwa nvidia.com/gpu:NoSchedule, durch Leerzeichen getrennt.</translation>
    </message>
    <message>
        <source>Add one, such as kueue.x-k8s.io/queue-name</source>
        <translation>Eines hinzufügen, etwa kueue.x-k8s.io/queue-name</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>Reader&apos;s image</source>
        <translation>Image des Lese-Pods</translation>
    </message>
    <message>
        <source>For the small pod through which Stepwatch reaches the volume. A small image starts sooner, but then the command is not checked before the launch.</source>
        <translation>Für den kleinen Pod, über den Stepwatch das Volume erreicht. Ein kleines Image startet schneller, doch dann wird der Befehl vor dem Start nicht geprüft.</translation>
    </message>
    <message>
        <source>The job&apos;s own</source>
        <translation>Das des Jobs</translation>
    </message>
    <message>
        <source>As many as the layout needs</source>
        <translation>So viele, wie das Layout braucht</translation>
    </message>
    <message>
        <source>The cluster&apos;s default; or 64G</source>
        <translation>Der Standard des Clusters; oder 64G</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Benutzer</translation>
    </message>
    <message>
        <source>The image&apos;s; or 1000, or 1000:100 with a group</source>
        <translation>Der des Images; oder 1000, oder 1000:100 mit Gruppe</translation>
    </message>
</context>
<context>
    <name>FolderTree</name>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 existiert nicht.</translation>
    </message>
    <message>
        <source>%1 is neither a folder nor a log, such as a file with “tfevents” in its name or one that ends in .csv or .jsonl.</source>
        <translation>%1 ist weder ein Ordner noch ein Log, etwa eine Datei mit „tfevents“ im Namen oder mit der Endung .csv oder .jsonl.</translation>
    </message>
</context>
<context>
    <name>Formula</name>
    <message>
        <source>it ends too early</source>
        <translation>sie endet zu früh</translation>
    </message>
    <message>
        <source>a parenthesis is missing or out of place</source>
        <translation>eine Klammer fehlt oder steht falsch</translation>
    </message>
    <message>
        <source>an operator is missing between two values; a name with spaces goes in double quotes</source>
        <translation>zwischen zwei Werten fehlt ein Operator; ein Name mit Leerzeichen gehört in doppelte Anführungszeichen</translation>
    </message>
    <message>
        <source>%1() has the wrong number of arguments</source>
        <translation>%1() hat die falsche Anzahl an Argumenten</translation>
    </message>
    <message>
        <source>“%1” is not understood</source>
        <translation>„%1“ wird nicht verstanden</translation>
    </message>
    <message>
        <source>“%1” is not a formula: %2.</source>
        <translation>„%1“ ist keine Formel: %2.</translation>
    </message>
    <message>
        <source>comparing takes ==</source>
        <translation>verglichen wird mit ==</translation>
    </message>
    <message>
        <source>a quote is never closed</source>
        <translation>ein Anführungszeichen wird nie geschlossen</translation>
    </message>
    <message>
        <source>a comma stands outside a function; decimals take a point</source>
        <translation>ein Komma steht außerhalb einer Funktion; Dezimalzahlen werden mit Punkt geschrieben</translation>
    </message>
    <message>
        <source>it names no tag</source>
        <translation>sie nennt keinen Tag</translation>
    </message>
</context>
<context>
    <name>GpuImbalance</name>
    <message>
        <source>%1 has been %2 busy on average, against %3 for %4.</source>
        <translation>%1 war im Mittel zu %2 ausgelastet, %4 dagegen zu %3.</translation>
    </message>
    <message>
        <source>Check that every worker gets batches of the same size, and prefer DistributedDataParallel to DataParallel.</source>
        <translation>Prüfen Sie, ob alle Worker gleich große Batches erhalten, und verwenden Sie DistributedDataParallel statt DataParallel.</translation>
    </message>
</context>
<context>
    <name>GpuMemoryGrowth</name>
    <message>
        <source>The memory in use on %1 keeps growing: from %2 to %3 %4.</source>
        <translation>Der belegte Speicher von %1 wächst stetig: von %2 auf %3 %4.</translation>
    </message>
    <message>
        <source>Look for tensors that are kept from step to step, such as a loss that is summed without .item().</source>
        <translation>Suchen Sie nach Tensoren, die von Schritt zu Schritt erhalten bleiben, etwa einem Loss, der ohne .item() aufsummiert wird.</translation>
    </message>
</context>
<context>
    <name>GpuStatusDecoder</name>
    <message>
        <source>No GPU was found on %1: neither nvidia-smi nor amd-smi is installed there.</source>
        <translation>Auf %1 wurde keine GPU gefunden: Dort ist weder nvidia-smi noch amd-smi installiert.</translation>
    </message>
    <message>
        <source>The GPU tool stopped answering on %1, as it does when a card or its driver hangs. It is tried again each minute.</source>
        <translation>Das GPU-Tool auf %1 antwortet nicht mehr, wie es vorkommt, wenn eine Karte oder ihr Treiber hängt. Es wird jede Minute erneut versucht.</translation>
    </message>
    <message>
        <source>No GPU could be read on %1. The driver may be missing, or updated without a restart. The GPU tool said:</source>
        <translation>Auf %1 konnte keine GPU ausgelesen werden. Vielleicht fehlt der Treiber, oder er wurde ohne Neustart aktualisiert. Das GPU-Tool meldete:</translation>
    </message>
</context>
<context>
    <name>GradientsNotCleared</name>
    <message>
        <source>The gradients are never cleared: since step %1, each backward pass has added to those that the step before had already used.</source>
        <translation>Die Gradienten werden nie zurückgesetzt: Seit Schritt %1 addiert jeder Backward-Pass zu denen, die der vorige Schritt schon verwendet hat.</translation>
    </message>
    <message>
        <source>Call optimizer.zero_grad() once for each optimizer.step().</source>
        <translation>Rufen Sie optimizer.zero_grad() einmal je optimizer.step() auf.</translation>
    </message>
</context>
<context>
    <name>HeavyDropout</name>
    <message>
        <source>The dropout in %1 drops %2 of its input.</source>
        <translation>Der Dropout in %1 verwirft %2 seiner Eingabe.</translation>
    </message>
    <message>
        <source>Its p is the share that is dropped, not the share that is kept.</source>
        <translation>Sein p ist der Anteil, der verworfen wird, nicht der Anteil, der erhalten bleibt.</translation>
    </message>
</context>
<context>
    <name>HostMemoryGrowth</name>
    <message>
        <source>Launch the run from Stepwatch.</source>
        <translation>Starten Sie den Lauf aus Stepwatch.</translation>
    </message>
    <message>
        <source>The host memory of the training grows with every step, by %1 MiB each: from %2 MiB at step %3 to %4 MiB at step %5. That is a memory leak.</source>
        <translation>Der Host-Speicher des Trainings wächst mit jedem Schritt um %1 MiB: von %2 MiB bei Schritt %3 auf %4 MiB bei Schritt %5. Das ist ein Speicherleck.</translation>
    </message>
    <message>
        <source>The graphs of earlier steps are still alive, so the script keeps their loss. Keep loss.item() or loss.detach() instead.</source>
        <translation>Die Graphen früherer Schritte existieren noch, das Skript behält also deren Loss. Behalten Sie stattdessen loss.item() oder loss.detach().</translation>
    </message>
    <message>
        <source>The host memory of the job keeps growing: from %1 MiB to %2 MiB.</source>
        <translation>Der Host-Speicher des Jobs wächst immer weiter: von %1 MiB auf %2 MiB.</translation>
    </message>
    <message>
        <source>Look for a list, a dict or a cache that is added to at each step, also in the dataset.</source>
        <translation>Suchen Sie nach einer Liste, einem Dict oder einem Cache, zu dem bei jedem Schritt etwas hinzukommt, auch im Dataset.</translation>
    </message>
</context>
<context>
    <name>HparamsFile</name>
    <message>
        <source>it is too large for a list of hyperparameters</source>
        <translation>die Datei ist zu groß für eine Liste von Hyperparametern</translation>
    </message>
    <message>
        <source>line %1 is not YAML: %2</source>
        <translation>Zeile %1 ist kein YAML: %2</translation>
    </message>
</context>
<context>
    <name>InputScale</name>
    <message>
        <source>Since step %1, the inputs of %2 have been all zeros.</source>
        <translation>Seit Schritt %1 bestehen die Eingaben von %2 nur aus Nullen.</translation>
    </message>
    <message>
        <source>Check how the data is loaded and scaled, as for a division of whole numbers.</source>
        <translation>Prüfen Sie, wie die Daten geladen und skaliert werden, etwa auf eine Ganzzahldivision.</translation>
    </message>
    <message>
        <source>The inputs are not normalised: those of %1 have a root mean square of %2 and reach %3, far from unit scale.</source>
        <translation>Die Eingaben sind nicht normalisiert: Die von %1 haben ein quadratisches Mittel von %2 und erreichen %3, weit entfernt von der Größenordnung 1.</translation>
    </message>
    <message>
        <source>The inputs look like raw pixels. Divide them by 255, and standardise them.</source>
        <translation>Die Eingaben sehen wie rohe Pixel aus. Teilen Sie sie durch 255 und standardisieren Sie sie.</translation>
    </message>
    <message>
        <source>Standardise the inputs to a mean of 0 and a deviation of 1. They may have been scaled down twice.</source>
        <translation>Standardisieren Sie die Eingaben auf Mittelwert 0 und Standardabweichung 1. Möglicherweise wurden sie zweimal herunterskaliert.</translation>
    </message>
    <message>
        <source>Standardise each feature to a mean of 0 and a deviation of 1.</source>
        <translation>Standardisieren Sie jedes Feature auf Mittelwert 0 und Standardabweichung 1.</translation>
    </message>
</context>
<context>
    <name>IoBottleneck</name>
    <message>
        <source>For %2 of the time, %1 has been below %3 while more than %4 of the CPU waited for a disk.</source>
        <translation>Während %2 der Zeit lag %1 unter %3, und zugleich warteten mehr als %4 der CPU auf einen Datenträger.</translation>
    </message>
    <message>
        <source>Copy the data to a local disk, pack small files together, or prefetch more.</source>
        <translation>Kopieren Sie die Daten auf einen lokalen Datenträger, bündeln Sie kleine Dateien oder erhöhen Sie das Prefetching.</translation>
    </message>
</context>
<context>
    <name>JobProgress</name>
    <message>
        <source>it needs a newer Stepwatch</source>
        <translation>dafür ist ein neueres Stepwatch nötig</translation>
    </message>
    <message>
        <source>the line is not a note of progress</source>
        <translation>die Zeile ist kein Fortschrittsvermerk</translation>
    </message>
</context>
<context>
    <name>JsonLines</name>
    <message>
        <source>it is not a whole JSON object</source>
        <translation>sie ist kein vollständiges JSON-Objekt</translation>
    </message>
    <message>
        <source>it does not have a JSON object on each line</source>
        <translation>sie hat nicht in jeder Zeile ein JSON-Objekt</translation>
    </message>
</context>
<context>
    <name>LeakedTargets</name>
    <message>
        <source>The causal mask is missing: the labels are the next tokens, but the attention behind %1 can see later positions, so the future leaks in.</source>
        <translation>Die kausale Maske fehlt: Die Labels sind die nächsten Tokens, aber die Attention hinter %1 kann spätere Positionen sehen, sodass die Zukunft einsickert.</translation>
    </message>
    <message>
        <source>Pass is_causal=True or a causal mask to the attention.</source>
        <translation>Übergeben Sie der Attention is_causal=True oder eine kausale Maske.</translation>
    </message>
    <message>
        <source>The labels are not shifted: each is the input token at its own position, so the model only learns to copy.</source>
        <translation>Die Labels sind nicht verschoben: Jedes ist das Eingabe-Token an seiner eigenen Position, sodass das Modell nur kopieren lernt.</translation>
    </message>
    <message>
        <source>Shift the labels by one position, so that each is the next token.</source>
        <translation>Verschieben Sie die Labels um eine Position, sodass jedes das nächste Token ist.</translation>
    </message>
    <message>
        <source>The loss is too good too soon, as with a missing causal mask: since step %1 the model has seen the next token. Its loss is %2 at the last position, and %3 at all others.</source>
        <translation>Der Loss ist zu früh zu gut, wie bei einer fehlenden kausalen Maske: Seit Schritt %1 sieht das Modell das nächste Token. Sein Loss beträgt %2 an der letzten Position und %3 an allen anderen.</translation>
    </message>
    <message>
        <source>Make every layer causal: mask the attention, pad convolutions on the left, and run recurrent layers in one direction.</source>
        <translation>Machen Sie jede Schicht kausal: Maskieren Sie die Attention, setzen Sie das Padding von Faltungen links und lassen Sie rekurrente Schichten nur in eine Richtung laufen.</translation>
    </message>
    <message>
        <source>The target leaks into the input: feature %1 has a correlation of %2 with it in every batch.</source>
        <translation>Der Zielwert sickert in die Eingabe: Feature %1 hat in jedem Batch eine Korrelation von %2 mit ihm.</translation>
    </message>
    <message>
        <source>Drop that column from the features.</source>
        <translation>Entfernen Sie diese Spalte aus den Features.</translation>
    </message>
    <message>
        <source>The loss is too good too soon: %1 by step %2, where chance is %3.</source>
        <translation>Der Loss ist zu früh zu gut: %1 bei Schritt %2, während das Zufallsniveau bei %3 liegt.</translation>
    </message>
</context>
<context>
    <name>LearningRateHigh</name>
    <message>
        <source>Step %1 changed the weights by %2 of their size, most of all in %3, where an update ratio of 0.1 % to 1 % is usual.</source>
        <translation>Schritt %1 hat die Gewichte um %2 ihrer Größe geändert, am stärksten in %3; üblich ist ein Update-Verhältnis von 0,1 % bis 1 %.</translation>
    </message>
    <message>
        <source>The loss began at %1, and was %2 at step %3.</source>
        <translation>Der Loss begann bei %1 und betrug %2 bei Schritt %3.</translation>
    </message>
    <message>
        <source>Lower the learning rate to about %1, or less.</source>
        <translation>Senken Sie die Lernrate auf etwa %1 oder weniger.</translation>
    </message>
    <message>
        <source>Lower the learning rate tenfold.</source>
        <translation>Senken Sie die Lernrate auf ein Zehntel.</translation>
    </message>
    <message>
        <source>The learning rate is too high, at %1.</source>
        <translation>Die Lernrate ist mit %1 zu hoch.</translation>
    </message>
</context>
<context>
    <name>LearningRateLow</name>
    <message>
        <source>Gradient clipping is too tight: it leaves %1 of the gradients&apos; size, so a step changes the weights by only %2 of theirs.</source>
        <translation>Das Gradient Clipping ist zu eng: Es lässt %1 der Größe der Gradienten übrig, sodass ein Schritt die Gewichte nur um %2 ihrer Größe ändert.</translation>
    </message>
    <message>
        <source>Raise the norm to which the gradients are clipped. 1 is usual.</source>
        <translation>Erhöhen Sie die Norm, auf die die Gradienten begrenzt werden. Üblich ist 1.</translation>
    </message>
    <message>
        <source>A step is too small to change the weights at all.</source>
        <translation>Ein Schritt ist zu klein, um die Gewichte überhaupt zu ändern.</translation>
    </message>
    <message>
        <source>A step changes the weights by %1 of their size, where an update ratio of 0.1 % to 1 % is usual.</source>
        <translation>Ein Schritt ändert die Gewichte um %1 ihrer Größe; üblich ist ein Update-Verhältnis von 0,1 % bis 1 %.</translation>
    </message>
    <message>
        <source>The learning rate is too low, at %1.</source>
        <translation>Die Lernrate ist mit %1 zu niedrig.</translation>
    </message>
    <message>
        <source>The scheduler is still at the start of its warm-up to %1. Call scheduler.step().</source>
        <translation>Der Scheduler steht noch am Anfang seines Warm-ups auf %1. Rufen Sie scheduler.step() auf.</translation>
    </message>
    <message>
        <source>Raise the learning rate to about %1.</source>
        <translation>Erhöhen Sie die Lernrate auf etwa %1.</translation>
    </message>
    <message>
        <source>Raise the learning rate, and check that nothing scales the loss or its gradients down.</source>
        <translation>Erhöhen Sie die Lernrate und stellen Sie sicher, dass nichts den Loss oder seine Gradienten herunterskaliert.</translation>
    </message>
</context>
<context>
    <name>LearningRateZero</name>
    <message>
        <source>Turn on Record tensors, or log a metric such as lr.</source>
        <translation>Aktivieren Sie „Tensoren aufzeichnen“ oder loggen Sie eine Metrik wie lr.</translation>
    </message>
    <message>
        <source>The learning rate has been 0 from the start, up to step %1.</source>
        <translation>Die Lernrate war von Anfang an 0, bis Schritt %1.</translation>
    </message>
    <message>
        <source>If a scheduler is to warm it up, call scheduler.step().</source>
        <translation>Soll ein Scheduler sie per Warm-up anheben, rufen Sie scheduler.step() auf.</translation>
    </message>
    <message>
        <source>The scheduler has brought the learning rate to zero early: it fell from %1 to next to nothing by step %2, and is %3 at step %4. Nothing is learnt since.</source>
        <translation>Der Scheduler hat die Lernrate zu früh auf null gebracht: Sie fiel bis Schritt %2 von %1 auf fast null und beträgt %3 bei Schritt %4. Seitdem wird nichts mehr gelernt.</translation>
    </message>
    <message>
        <source>Give the scheduler the run&apos;s real length, and step it in the unit that it counts: epochs or batches.</source>
        <translation>Geben Sie dem Scheduler die tatsächliche Länge des Laufs und schalten Sie ihn in der Einheit weiter, die er zählt: Epochen oder Batches.</translation>
    </message>
</context>
<context>
    <name>LineDecoder</name>
    <message>
        <source>the line is too long</source>
        <translation>die Zeile ist zu lang</translation>
    </message>
    <message>
        <source>the line is partly zeros</source>
        <translation>die Zeile besteht teilweise aus Nullbytes</translation>
    </message>
</context>
<context>
    <name>LinePatterns</name>
    <message>
        <source>“%1” names no number. Put a name in braces where one stands, as in “loss: {loss}”.</source>
        <translation>„%1“ benennt keine Zahl. Setzen Sie an die Stelle einer Zahl einen Namen in geschweiften Klammern, wie in „loss: {loss}“.</translation>
    </message>
</context>
<context>
    <name>ListedFiles</name>
    <message>
        <source>%1 files in %2</source>
        <translation>%1 Dateien in %2</translation>
    </message>
    <message>
        <source>%1 files such as %2</source>
        <translation>%1 Dateien wie %2</translation>
    </message>
    <message>
        <source>not read: %1</source>
        <translation>nicht gelesen: %1</translation>
    </message>
    <message>
        <source>read row by row</source>
        <translation>Zeile für Zeile gelesen</translation>
    </message>
    <message>
        <source>read by %1</source>
        <translation>gelesen nach %1</translation>
    </message>
    <message>
        <source>a run for each %1</source>
        <translation>ein Lauf je %1</translation>
    </message>
    <message>
        <source>no numbers in %1</source>
        <translation>keine Zahlen in %1</translation>
    </message>
    <message>
        <source>left out: %1</source>
        <translation>ausgelassen: %1</translation>
    </message>
</context>
<context>
    <name>LossBroadcast</name>
    <message>
        <source>Output and target have different shapes, and broadcast in the loss: the output of %1 is %2, but %3 differences are taken. Each output is compared with every target of the batch, so the model can learn only their mean.</source>
        <translation>Ausgabe und Zielwert haben verschiedene Formen, sodass im Loss Broadcasting greift: Die Ausgabe von %1 ist %2, aber es werden %3 Differenzen gebildet. Jede Ausgabe wird mit jedem Zielwert des Batches verglichen, daher kann das Modell nur deren Mittelwert lernen.</translation>
    </message>
    <message>
        <source>Give both the same shape, with squeeze(-1) on one or unsqueeze(-1) on the other.</source>
        <translation>Geben Sie beiden dieselbe Form, mit squeeze(-1) auf der einen oder unsqueeze(-1) auf der anderen Seite.</translation>
    </message>
</context>
<context>
    <name>LossInput</name>
    <message>
        <source>The labels are shifted twice: each is the token after the next, so the model learns to skip one.</source>
        <translation>Die Labels sind zweimal verschoben: Jedes ist das übernächste Token, sodass das Modell lernt, eines zu überspringen.</translation>
    </message>
    <message>
        <source>Shift the labels only once. A Hugging Face model shifts them itself, so give it labels that equal input_ids.</source>
        <translation>Verschieben Sie die Labels nur einmal. Ein Hugging-Face-Modell verschiebt sie selbst; geben Sie ihm daher labels, die gleich input_ids sind.</translation>
    </message>
    <message>
        <source>%1 of the targets lie outside its range: they go from %2 to %3.</source>
        <translation>%1 der Zielwerte liegen außerhalb des Wertebereichs: Sie reichen von %2 bis %3.</translation>
    </message>
    <message>
        <source>Binary cross-entropy needs targets from 0 to 1.</source>
        <translation>Die binäre Kreuzentropie braucht Zielwerte von 0 bis 1.</translation>
    </message>
    <message>
        <source>The output of %1 ends in a %2, and so can never reach the targets.</source>
        <translation>Die Ausgabe von %1 endet mit %2 und kann die Zielwerte daher nie erreichen.</translation>
    </message>
    <message>
        <source>Map the labels to 0 and 1.</source>
        <translation>Bilden Sie die Labels auf 0 und 1 ab.</translation>
    </message>
    <message>
        <source>Remove that last activation, or scale the targets into its range.</source>
        <translation>Entfernen Sie diese letzte Aktivierung oder skalieren Sie die Zielwerte in deren Wertebereich.</translation>
    </message>
    <message>
        <source>The loss has a minus sign in front of it, so the optimiser maximises the error.</source>
        <translation>Vor dem Loss steht ein Minuszeichen, daher maximiert der Optimizer den Fehler.</translation>
    </message>
    <message>
        <source>Remove the sign: PyTorch&apos;s losses are already meant to be minimised.</source>
        <translation>Entfernen Sie das Vorzeichen: Die Losses von PyTorch sind bereits zum Minimieren gedacht.</translation>
    </message>
    <message>
        <source>The NLL loss gets the raw logits of %1, where it needs log-probabilities.</source>
        <translation>Der NLL-Loss erhält die rohen Logits von %1, braucht aber Log-Wahrscheinlichkeiten.</translation>
    </message>
    <message>
        <source>Use cross-entropy, or apply log_softmax first.</source>
        <translation>Verwenden Sie die Kreuzentropie oder wenden Sie zuerst log_softmax an.</translation>
    </message>
    <message>
        <source>Cross-entropy gets a single logit from %1, and a softmax over one class is always 1.</source>
        <translation>Die Kreuzentropie erhält von %1 einen einzigen Logit, und ein Softmax über eine Klasse ist immer 1.</translation>
    </message>
    <message>
        <source>Give the layer an output for each class, or use BCEWithLogitsLoss.</source>
        <translation>Geben Sie der Schicht eine Ausgabe je Klasse oder verwenden Sie BCEWithLogitsLoss.</translation>
    </message>
    <message>
        <source>A ReLU is applied to the logits of %1 before cross-entropy. A class whose logit is negative gets no gradient, and may never be learnt.</source>
        <translation>Vor der Kreuzentropie wird eine ReLU auf die Logits von %1 angewendet. Eine Klasse mit negativem Logit erhält keinen Gradienten und wird womöglich nie gelernt.</translation>
    </message>
    <message>
        <source>Remove the %1, and pass the raw logits to the loss.</source>
        <translation>Entfernen Sie %1 und übergeben Sie dem Loss die rohen Logits.</translation>
    </message>
    <message>
        <source>The softmax behind %1 runs over the batch, not over the classes.</source>
        <translation>Der Softmax hinter %1 läuft über den Batch, nicht über die Klassen.</translation>
    </message>
    <message>
        <source>Give the softmax dim=-1.</source>
        <translation>Übergeben Sie dem Softmax dim=-1.</translation>
    </message>
    <message>
        <source>The NLL loss gets the probabilities of a %1 behind %2, where it needs their logarithms.</source>
        <translation>Der NLL-Loss erhält die Wahrscheinlichkeiten von %1 hinter %2, braucht aber deren Logarithmen.</translation>
    </message>
    <message>
        <source>Use log_softmax there.</source>
        <translation>Verwenden Sie dort log_softmax.</translation>
    </message>
    <message>
        <source>A %1 is applied to the output of %2 before cross-entropy, which applies a softmax itself. That flattens the gradients, and the loss cannot get near 0.</source>
        <translation>Auf die Ausgabe von %2 wird %1 angewendet, und zwar vor der Kreuzentropie, die selbst einen Softmax anwendet. Das flacht die Gradienten ab, und der Loss kann nicht in die Nähe von 0 kommen.</translation>
    </message>
    <message>
        <source>A %1 is applied to the output of %2 before BCEWithLogitsLoss, which applies a sigmoid itself. That flattens the gradients, and the loss cannot get near 0.</source>
        <translation>Auf die Ausgabe von %2 wird %1 angewendet, und zwar vor BCEWithLogitsLoss, das selbst ein Sigmoid anwendet. Das flacht die Gradienten ab, und der Loss kann nicht in die Nähe von 0 kommen.</translation>
    </message>
</context>
<context>
    <name>LossNotDecreasing</name>
    <message>
        <source>By step %2, %1 has not fallen: it was %3 at the start, and is %4 now.</source>
        <translation>Bis Schritt %2 ist %1 nicht gesunken: Der Wert lag anfangs bei %3 und liegt jetzt bei %4.</translation>
    </message>
    <message>
        <source>The optimiser works: a step changes the weights by %1 of their size. So check that the labels go with the inputs.</source>
        <translation>Der Optimizer arbeitet: Ein Schritt ändert die Gewichte um %1 ihrer Größe. Prüfen Sie daher, ob die Labels zu den Eingaben gehören.</translation>
    </message>
    <message>
        <source>These logs do not show why. With Record tensors, the hook checks the loop, the loss and the data.</source>
        <translation>Diese Logs zeigen nicht, warum. Mit „Tensoren aufzeichnen“ prüft der Hook die Schleife, den Loss und die Daten.</translation>
    </message>
</context>
<context>
    <name>LossRising</name>
    <message>
        <source>Since about step %2, %1 has risen from %3 to %4.</source>
        <translation>Seit etwa Schritt %2 ist %1 von %3 auf %4 gestiegen.</translation>
    </message>
    <message>
        <source>Go back to a checkpoint from before that step, with a lower learning rate.</source>
        <translation>Kehren Sie mit niedrigerer Lernrate zu einem Checkpoint vor diesem Schritt zurück.</translation>
    </message>
</context>
<context>
    <name>LossSpike</name>
    <message>
        <source>From step %2, %1 leapt from about %3 to %4.</source>
        <translation>Ab Schritt %2 sprang %1 von etwa %3 auf %4.</translation>
    </message>
    <message>
        <source>Look at the batches and the learning rate around that step, and try gradient clipping.</source>
        <translation>Sehen Sie sich die Batches und die Lernrate um diesen Schritt an und versuchen Sie Gradient Clipping.</translation>
    </message>
</context>
<context>
    <name>LossZero</name>
    <message>
        <source>%1 has read exactly 0 from the start.</source>
        <translation>%1 war von Anfang an genau 0.</translation>
    </message>
    <message>
        <source>At step %2, %1 dropped from %3 to exactly 0, and has stayed there.</source>
        <translation>Bei Schritt %2 fiel %1 von %3 auf genau 0 und ist dort geblieben.</translation>
    </message>
    <message>
        <source>Check that the labels are not all masked or cut off, and that the loss is not NaN: Hugging Face&apos;s Trainer logs that as 0.</source>
        <translation>Stellen Sie sicher, dass nicht alle Labels maskiert oder abgeschnitten sind und der Loss nicht NaN ist: Der Trainer von Hugging Face loggt das als 0.</translation>
    </message>
    <message>
        <source>It has probably turned NaN, which Hugging Face&apos;s Trainer logs as 0. Look at grad_norm there, and use bfloat16 in place of float16.</source>
        <translation>Vermutlich ist er NaN geworden, was der Trainer von Hugging Face als 0 loggt. Sehen Sie sich dort grad_norm an und verwenden Sie bfloat16 statt float16.</translation>
    </message>
</context>
<context>
    <name>LowGpuUtilization</name>
    <message>
        <source>%1 has been %2 busy on average, and hardly ever above %3.</source>
        <translation>%1 war im Mittel zu %2 ausgelastet und kaum je über %3.</translation>
    </message>
    <message>
        <source>%1 has been %2 busy on average, in bursts of up to %3.</source>
        <translation>%1 war im Mittel zu %2 ausgelastet, mit Spitzen bis %3.</translation>
    </message>
    <message>
        <source>Try larger batches, and profile the run to see what the GPU waits for.</source>
        <translation>Versuchen Sie größere Batches und profilieren Sie den Lauf, um zu sehen, worauf die GPU wartet.</translation>
    </message>
</context>
<context>
    <name>MarshalReader</name>
    <message>
        <source>it is cut off</source>
        <translation>die Datei ist abgeschnitten</translation>
    </message>
    <message>
        <source>it is not what cProfile writes, at offset %1</source>
        <translation>der Inhalt bei Offset %1 entspricht nicht dem Format von cProfile</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
</context>
<context>
    <name>MlflowFiles</name>
    <message>
        <source>the line is not a time, a value and a step</source>
        <translation>die Zeile besteht nicht aus Zeit, Wert und Schritt</translation>
    </message>
</context>
<context>
    <name>NanOrigin</name>
    <message>
        <source>At step %1, the batch held NaN before the model had seen it: the input data is at fault.</source>
        <translation>Bei Schritt %1 enthielt der Batch NaN, bevor das Modell ihn gesehen hatte: Der Fehler liegt in den Eingabedaten.</translation>
    </message>
    <message>
        <source>At step %1, the batch held an infinity before the model had seen it: the input data is at fault.</source>
        <translation>Bei Schritt %1 enthielt der Batch einen unendlichen Wert, bevor das Modell ihn gesehen hatte: Der Fehler liegt in den Eingabedaten.</translation>
    </message>
    <message>
        <source>Look for missing values in the data, and for a division by zero where it is normalised.</source>
        <translation>Suchen Sie nach fehlenden Werten in den Daten und nach einer Division durch null bei deren Normalisierung.</translation>
    </message>
    <message>
        <source>At step %1, the targets of the batch held NaN or infinity, while its inputs were finite.</source>
        <translation>Bei Schritt %1 enthielten die Zielwerte des Batches NaN oder Unendlich, während seine Eingaben endlich waren.</translation>
    </message>
    <message>
        <source>Drop or mask the samples whose target is missing.</source>
        <translation>Verwerfen oder maskieren Sie die Samples, deren Zielwert fehlt.</translation>
    </message>
    <message>
        <source>At step %1, the data that reaches %2 already held NaN or infinity. It comes from the batch, or from what is computed from that without gradients.</source>
        <translation>Bei Schritt %1 enthielten die Daten, die bei %2 ankommen, bereits NaN oder Unendlich. Das stammt aus dem Batch oder aus dem, was daraus ohne Gradienten berechnet wird.</translation>
    </message>
    <message>
        <source>Look for missing values in the data, and for a logarithm, root or division in front of that layer.</source>
        <translation>Suchen Sie nach fehlenden Werten in den Daten und nach einem Logarithmus, einer Wurzel oder einer Division vor dieser Schicht.</translation>
    </message>
    <message>
        <source>At step %1, %2 was not finite, though the loss before it was.</source>
        <translation>Bei Schritt %1 war %2 nicht endlich, obwohl der Loss davor es war.</translation>
    </message>
    <message>
        <source>Check how it is initialised or loaded.</source>
        <translation>Prüfen Sie, wie der Parameter initialisiert oder geladen wird.</translation>
    </message>
    <message>
        <source>The last update has spoilt it. Try a lower learning rate or gradient clipping.</source>
        <translation>Das letzte Update hat den Parameter unbrauchbar gemacht. Versuchen Sie eine niedrigere Lernrate oder Gradient Clipping.</translation>
    </message>
    <message>
        <source>At step %1, the update of %2 by %3 made NaN or infinity from finite %4 gradients.</source>
        <translation>Bei Schritt %1 erzeugte das Update von %2 durch %3 NaN oder Unendlich aus endlichen %4-Gradienten.</translation>
    </message>
    <message>
        <source>In float16 the optimiser&apos;s eps and its squared gradients round to 0. Keep the weights in float32, and compute under autocast.</source>
        <translation>In float16 werden das eps des Optimizers und seine quadrierten Gradienten auf 0 gerundet. Halten Sie die Gewichte in float32 und rechnen Sie unter autocast.</translation>
    </message>
    <message>
        <source>Check the optimiser&apos;s settings, above all that eps is above 0.</source>
        <translation>Prüfen Sie die Einstellungen des Optimizers, vor allem, ob eps über 0 liegt.</translation>
    </message>
    <message>
        <source>Since step %1, the gradient scaler has skipped every step: the float16 gradients overflow at any loss scale.</source>
        <translation>Seit Schritt %1 überspringt der Gradient-Scaler jeden Schritt: Die float16-Gradienten laufen bei jeder Loss-Skalierung über.</translation>
    </message>
    <message>
        <source>Use bfloat16, or look for an operation whose gradient is infinite.</source>
        <translation>Verwenden Sie bfloat16 oder suchen Sie nach einer Operation, deren Gradient unendlich ist.</translation>
    </message>
    <message>
        <source>At step %1, the loss turned NaN because all labels of the batch were ignored, so its mean divided by zero.</source>
        <translation>Bei Schritt %1 wurde der Loss NaN, weil alle Labels des Batches ignoriert wurden und sein Mittelwert daher durch null teilte.</translation>
    </message>
    <message>
        <source>Skip such batches, and check that truncation or padding has not removed all labels.</source>
        <translation>Überspringen Sie solche Batches und stellen Sie sicher, dass Kürzung oder Padding nicht alle Labels entfernt hat.</translation>
    </message>
    <message>
        <source>At step %1, the softmax behind %2 made the first NaN, since a whole row was masked with minus infinity.</source>
        <translation>Bei Schritt %1 erzeugte der Softmax hinter %2 das erste NaN, da eine ganze Zeile mit minus unendlich maskiert war.</translation>
    </message>
    <message>
        <source>Leave each row one position that it may attend to, or mask with a large finite number.</source>
        <translation>Lassen Sie jeder Zeile eine Position, die sie beachten darf, oder maskieren Sie mit einer großen endlichen Zahl.</translation>
    </message>
    <message>
        <source>a negative number</source>
        <translation>eine negative Zahl</translation>
    </message>
    <message>
        <source>zero</source>
        <translation>null</translation>
    </message>
    <message>
        <source>a number beyond ±1</source>
        <translation>eine Zahl außerhalb von ±1</translation>
    </message>
    <message>
        <source>an empty tensor</source>
        <translation>einen leeren Tensor</translation>
    </message>
    <message>
        <source>a divisor of zero</source>
        <translation>null als Divisor</translation>
    </message>
    <message>
        <source>At step %1, the %2 behind %3 made the first NaN or infinity. Its inputs were finite, but it was given %4.</source>
        <translation>Bei Schritt %1 erzeugte die Operation %2 hinter %3 den ersten NaN- oder unendlichen Wert. Ihre Eingaben waren endlich, aber sie erhielt %4.</translation>
    </message>
    <message>
        <source>Skip the term when its selection is empty.</source>
        <translation>Überspringen Sie den Term, wenn seine Auswahl leer ist.</translation>
    </message>
    <message>
        <source>Compute the loss from the logits, with log_softmax or logsigmoid, or clamp its argument above 0.</source>
        <translation>Berechnen Sie den Loss aus den Logits, mit log_softmax oder logsigmoid, oder begrenzen Sie das Argument auf Werte über 0.</translation>
    </message>
    <message>
        <source>Clamp its argument, or add a small eps.</source>
        <translation>Begrenzen Sie das Argument oder addieren Sie ein kleines eps.</translation>
    </message>
    <message>
        <source>At step %1, float16 overflowed: the %2 at %3 made the first infinity from finite inputs, since fp16 ends at 65504.</source>
        <translation>Bei Schritt %1 lief float16 über: Die Operation %2 bei %3 erzeugte aus endlichen Eingaben den ersten unendlichen Wert, da fp16 bei 65504 endet.</translation>
    </message>
    <message>
        <source>Use bfloat16, or compute that layer in float32.</source>
        <translation>Verwenden Sie bfloat16 oder berechnen Sie diese Schicht in float32.</translation>
    </message>
    <message>
        <source>At step %1, the %2 at %3 overflowed, and made the first NaN or infinity from finite inputs. Values before it had reached %4.</source>
        <translation>Bei Schritt %1 lief die Operation %2 bei %3 über und erzeugte aus endlichen Eingaben den ersten NaN- oder unendlichen Wert. Die Werte davor hatten %4 erreicht.</translation>
    </message>
    <message>
        <source>Subtract the maximum or clamp before the exp, or use softmax or logsumexp.</source>
        <translation>Ziehen Sie vor exp das Maximum ab oder begrenzen Sie die Werte, oder verwenden Sie softmax oder logsumexp.</translation>
    </message>
    <message>
        <source>Try a lower learning rate or gradient clipping.</source>
        <translation>Versuchen Sie eine niedrigere Lernrate oder Gradient Clipping.</translation>
    </message>
    <message>
        <source>At step %1, the loss was finite, but the backward pass made the first NaN or infinity.</source>
        <translation>Bei Schritt %1 war der Loss endlich, aber der Backward-Pass erzeugte den ersten NaN- oder unendlichen Wert.</translation>
    </message>
    <message>
        <source>At step %1, the model&apos;s output was finite, but the loss function made the first NaN or infinity from it, or from the targets.</source>
        <translation>Bei Schritt %1 war die Ausgabe des Modells endlich, aber die Loss-Funktion erzeugte daraus oder aus den Zielwerten den ersten NaN- oder unendlichen Wert.</translation>
    </message>
    <message>
        <source>At step %1, the model made the first NaN or infinity, from a batch that was finite.</source>
        <translation>Bei Schritt %1 erzeugte das Modell aus einem Batch mit endlichen Werten den ersten NaN- oder unendlichen Wert.</translation>
    </message>
    <message>
        <source>At step %1, the loss turned NaN or infinite, on a batch that was finite.</source>
        <translation>Bei Schritt %1 wurde der Loss NaN oder unendlich, bei einem Batch mit endlichen Werten.</translation>
    </message>
    <message>
        <source>Turn on “Catch the first NaN” in the hook config. It waits for the GPU at each step, and so can name the operation and its line.</source>
        <translation>Aktivieren Sie „Erstes NaN abfangen“ in der Hook-Konfiguration. Es wartet bei jedem Schritt auf die GPU und kann so die Operation und ihre Zeile nennen.</translation>
    </message>
    <message>
        <source>At step %1, the loss was finite, but the backward pass made the first NaN or infinity, in the gradient of %2.</source>
        <translation>Bei Schritt %1 war der Loss endlich, aber der Backward-Pass erzeugte den ersten NaN- oder unendlichen Wert, im Gradienten von %2.</translation>
    </message>
    <message>
        <source>The gradients overflow in float16.</source>
        <translation>Die Gradienten laufen in float16 über.</translation>
    </message>
    <message>
        <source>Use a GradScaler, or bfloat16.</source>
        <translation>Verwenden Sie einen GradScaler oder bfloat16.</translation>
    </message>
    <message>
        <source>torch.autograd.set_detect_anomaly(True) names the operation.</source>
        <translation>torch.autograd.set_detect_anomaly(True) nennt die Operation.</translation>
    </message>
    <message>
        <source>It comes from the %1 behind that, whose slope is infinite at the edge of its range.</source>
        <translation>Er stammt aus der Operation %1 dahinter, deren Steigung am Rand ihres Definitionsbereichs unendlich ist.</translation>
    </message>
    <message>
        <source>It may come from a %1, whose slope can be infinite.</source>
        <translation>Er stammt möglicherweise aus der Operation %1, deren Steigung unendlich sein kann.</translation>
    </message>
    <message>
        <source>Add a small eps inside the operation. torch.where around it does not protect its gradient.</source>
        <translation>Addieren Sie innerhalb der Operation ein kleines eps. Ein torch.where darum herum schützt ihren Gradienten nicht.</translation>
    </message>
    <message>
        <source>matrix product</source>
        <translation>Matrixprodukt</translation>
    </message>
    <message>
        <source>multiplication</source>
        <translation>Multiplikation</translation>
    </message>
    <message>
        <source>division</source>
        <translation>Division</translation>
    </message>
    <message>
        <source>conversion</source>
        <translation>Konvertierung</translation>
    </message>
    <message>
        <source>norm</source>
        <translation>Norm</translation>
    </message>
</context>
<context>
    <name>NoOptimizerStep</name>
    <message>
        <source>The optimiser never steps: after %1 backward passes, no weight has changed.</source>
        <translation>Der Optimizer führt nie einen Schritt aus: Nach %1 Backward-Passes hat sich kein Gewicht geändert.</translation>
    </message>
    <message>
        <source>Call optimizer.step() after backward().</source>
        <translation>Rufen Sie optimizer.step() nach backward() auf.</translation>
    </message>
    <message>
        <source>Since step %1, the gradients have been cleared before the optimiser could use them, so no weight changes.</source>
        <translation>Seit Schritt %1 werden die Gradienten zurückgesetzt, bevor der Optimizer sie verwenden kann, daher ändert sich kein Gewicht.</translation>
    </message>
    <message>
        <source>Since step %1, the optimiser has stepped without gradients, so no weight changes: there is no backward pass.</source>
        <translation>Seit Schritt %1 führt der Optimizer Schritte ohne Gradienten aus, daher ändert sich kein Gewicht: Es gibt keinen Backward-Pass.</translation>
    </message>
    <message>
        <source>zero_grad() stands between backward() and step(). Move it in front of backward().</source>
        <translation>zero_grad() steht zwischen backward() und step(). Verschieben Sie es vor backward().</translation>
    </message>
    <message>
        <source>Call loss.backward() before optimizer.step().</source>
        <translation>Rufen Sie loss.backward() vor optimizer.step() auf.</translation>
    </message>
</context>
<context>
    <name>NonFinite</name>
    <message>
        <source>At step %2, %1 was %3, and then finite again.</source>
        <translation>Bei Schritt %2 war %1 %3 und danach wieder endlich.</translation>
    </message>
    <message>
        <source>Since step %2, %1 has been %3.</source>
        <translation>Seit Schritt %2 ist %1 %3.</translation>
    </message>
    <message>
        <source>NaN</source>
        <translation>NaN</translation>
    </message>
    <message>
        <source>infinite</source>
        <translation>unendlich</translation>
    </message>
    <message>
        <source>Look for an empty batch or class, or a division that can meet zero.</source>
        <translation>Suchen Sie nach einem leeren Batch, einer leeren Klasse oder einer möglichen Division durch null.</translation>
    </message>
    <message>
        <source>At step %2, %1 was the first to turn %3.</source>
        <translation>Bei Schritt %2 wurde %1 als Erstes %3.</translation>
    </message>
    <message>
        <source>At step %2, %1 turned %3.</source>
        <translation>Bei Schritt %2 wurde %1 %3.</translation>
    </message>
    <message>
        <source>At step %2, %1 turned %3, and the first saved tensor to follow was %4, at step %5.</source>
        <translation>Bei Schritt %2 wurde %1 %3; als erster gespeicherter Tensor folgte %4 bei Schritt %5.</translation>
    </message>
    <message>
        <source>Check the data and the layer before it.</source>
        <translation>Prüfen Sie die Daten und die Schicht davor.</translation>
    </message>
    <message>
        <source>Check the data, and look for a logarithm, root or division that can meet zero.</source>
        <translation>Prüfen Sie die Daten und suchen Sie nach Logarithmen, Wurzeln oder Divisionen, die auf null treffen können.</translation>
    </message>
    <message>
        <source>Try a lower learning rate or gradient clipping, and look for a logarithm, root or division that can meet zero.</source>
        <translation>Versuchen Sie eine niedrigere Lernrate oder Gradient Clipping und suchen Sie nach Logarithmen, Wurzeln oder Divisionen, die auf null treffen können.</translation>
    </message>
    <message>
        <source>“Catch the first NaN” in the hook config names the very layer.</source>
        <translation>„Erstes NaN abfangen“ in der Hook-Konfiguration nennt die genaue Schicht.</translation>
    </message>
    <message>
        <source>With Record tensors, the hook names the operation that makes it.</source>
        <translation>Mit „Tensoren aufzeichnen“ nennt der Hook die verursachende Operation.</translation>
    </message>
</context>
<context>
    <name>NotOptimized</name>
    <message>
        <source>That holds for %1 of the %2 trainable tensors in use.</source>
        <translation>Das gilt für %1 der %2 verwendeten trainierbaren Tensoren.</translation>
    </message>
    <message>
        <source>A %1 layer is called, but its parameters are in no optimiser, since it is not registered as a part of the model.</source>
        <translation>Eine %1-Schicht wird aufgerufen, aber ihre Parameter sind in keinem Optimizer, da sie nicht als Teil des Modells registriert ist.</translation>
    </message>
    <message>
        <source>Keep layers in an nn.ModuleList, not in a plain list, and make them in __init__.</source>
        <translation>Halten Sie Schichten in einer nn.ModuleList statt in einer einfachen Liste und erzeugen Sie sie in __init__.</translation>
    </message>
    <message>
        <source>%1 gets gradients, but is in no optimiser that steps, so it has not changed since step %2.</source>
        <translation>Bei %1 kommen Gradienten an, aber kein Optimizer, der Schritte ausführt, ist dafür zuständig, daher hat sich dort seit Schritt %2 nichts geändert.</translation>
    </message>
    <message>
        <source>An optimiser holds it. Call step() on that one too.</source>
        <translation>Ein Optimizer enthält den Parameter. Rufen Sie auch für diesen Optimizer step() auf.</translation>
    </message>
    <message>
        <source>Make the optimiser from all parameters, after the last change to the model. If this one is meant to be frozen, set requires_grad to False.</source>
        <translation>Erzeugen Sie den Optimizer aus allen Parametern, nach der letzten Änderung am Modell. Soll dieser Parameter eingefroren sein, setzen Sie requires_grad auf False.</translation>
    </message>
</context>
<context>
    <name>NotedHparams</name>
    <message>
        <source>it needs a newer Stepwatch</source>
        <translation>dafür ist ein neueres Stepwatch nötig</translation>
    </message>
    <message>
        <source>the line is not a note of hyperparameters</source>
        <translation>die Zeile ist keine Notiz von Hyperparametern</translation>
    </message>
</context>
<context>
    <name>OptimizerStateLost</name>
    <message>
        <source>Since step %1, the %2 optimiser has been made anew again and again, and loses its state each time.</source>
        <translation>Seit Schritt %1 wird der Optimizer %2 immer wieder neu erzeugt und verliert jedes Mal seinen Zustand.</translation>
    </message>
    <message>
        <source>Make it once, outside the loop. To change the rate, use a scheduler.</source>
        <translation>Erzeugen Sie ihn einmal, außerhalb der Schleife. Um die Lernrate zu ändern, verwenden Sie einen Scheduler.</translation>
    </message>
    <message>
        <source>The optimiser state was lost on resume: at step %1, the weights came from a checkpoint, but %2 started with an empty state.</source>
        <translation>Der Optimizer-Zustand ging beim Fortsetzen verloren: Bei Schritt %1 kamen die Gewichte aus einem Checkpoint, aber %2 begann mit leerem Zustand.</translation>
    </message>
    <message>
        <source>The optimiser state was lost: at step %1, the training resumed from its weights with a new %2, whose state is empty.</source>
        <translation>Der Optimizer-Zustand ging verloren: Bei Schritt %1 wurde das Training von seinen Gewichten aus mit einem neuen %2 fortgesetzt, dessen Zustand leer ist.</translation>
    </message>
    <message>
        <source>The checkpoint holds that state. Pass it to optimizer.load_state_dict().</source>
        <translation>Der Checkpoint enthält diesen Zustand. Übergeben Sie ihn an optimizer.load_state_dict().</translation>
    </message>
    <message>
        <source>Save optimizer.state_dict() with the weights, and restore it with optimizer.load_state_dict().</source>
        <translation>Speichern Sie optimizer.state_dict() mit den Gewichten und stellen Sie es mit optimizer.load_state_dict() wieder her.</translation>
    </message>
</context>
<context>
    <name>Overfit</name>
    <message>
        <source>From about step %2, %1 has moved away from the training loss: it is %3 against %4, and the gap has grown from %5.</source>
        <translation>Ab etwa Schritt %2 hat sich %1 vom Trainings-Loss entfernt: Der Wert liegt bei %3 gegenüber %4, und der Abstand ist von anfangs %5 gewachsen.</translation>
    </message>
    <message>
        <source>Try more data or augmentation, weight decay, dropout or a smaller model.</source>
        <translation>Versuchen Sie mehr Daten oder Augmentierung, Weight Decay, Dropout oder ein kleineres Modell.</translation>
    </message>
</context>
<context>
    <name>Overtraining</name>
    <message>
        <source>%1 was at its best around step %2, with %3, and has risen to %4 since.</source>
        <translation>%1 war um Schritt %2 mit %3 am besten und ist seither auf %4 gestiegen.</translation>
    </message>
    <message>
        <source>Keep a checkpoint from around that step, and stop earlier next time.</source>
        <translation>Behalten Sie einen Checkpoint aus der Nähe dieses Schritts und stoppen Sie nächstes Mal früher.</translation>
    </message>
</context>
<context>
    <name>PoorInitialization</name>
    <message>
        <source>Turn on the “weights” collection in the hook config from step 0, without reductions.</source>
        <translation>Aktivieren Sie in der Hook-Konfiguration die Sammlung „weights“ ab Schritt 0, ohne Reduktionen.</translation>
    </message>
    <message>
        <source>Start from random weights, such as those of Kaiming or Xavier initialisation.</source>
        <translation>Beginnen Sie mit zufälligen Gewichten, etwa aus der Kaiming- oder Xavier-Initialisierung.</translation>
    </message>
    <message>
        <source>Scale the weights by each layer&apos;s inputs, as Kaiming or Xavier initialisation does.</source>
        <translation>Skalieren Sie die Gewichte nach der Zahl der Eingänge jeder Schicht, wie bei der Kaiming- oder Xavier-Initialisierung.</translation>
    </message>
    <message>
        <source>The initialisation is constant: at step %2, all weights of %1 are about %3, so its units cannot learn to differ.</source>
        <translation>Die Initialisierung ist konstant: Bei Schritt %2 liegen alle Gewichte von %1 bei etwa %3, sodass die Neuronen nicht lernen können, sich zu unterscheiden.</translation>
    </message>
    <message>
        <source>The initialisation is far off: at step %2, the weights of %1 have a deviation of %3, which multiplies a signal by about %4.</source>
        <translation>Die Initialisierung liegt weit daneben: Bei Schritt %2 haben die Gewichte von %1 eine Standardabweichung von %3, was ein Signal mit etwa %4 multipliziert.</translation>
    </message>
</context>
<context>
    <name>PrCurvePane</name>
    <message>
        <source>Recall</source>
        <translation>Recall</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Präzision</translation>
    </message>
    <message>
        <source>No example reaches any threshold.</source>
        <translation>Kein Beispiel erreicht einen Schwellenwert.</translation>
    </message>
    <message>
        <source>Average precision %1</source>
        <translation>Mittlere Präzision %1</translation>
    </message>
    <message>
        <source>Threshold %1
Precision %2, recall %3
TP %4, FP %5
TN %6, FN %7</source>
        <translation>Schwellenwert %1
Präzision %2, Recall %3
TP %4, FP %5
TN %6, FN %7</translation>
    </message>
</context>
<context>
    <name>PrintedLogDecoder</name>
    <message>
        <source>a pattern takes too long on this line, so the rest of the file is not read</source>
        <translation>ein Muster braucht für diese Zeile zu lange, daher wird der Rest der Datei nicht gelesen</translation>
    </message>
    <message>
        <source>no metric was recognised in its lines</source>
        <translation>in ihren Zeilen wurde keine Metrik erkannt</translation>
    </message>
</context>
<context>
    <name>RanksDiverge</name>
    <message>
        <source>The weights of the ranks drift apart: since step %1, %2 has differed between rank %3 and rank %4. They train different models.</source>
        <translation>Die Gewichte der Ranks driften auseinander: Seit Schritt %1 unterscheidet sich %2 zwischen Rank %3 und Rank %4. Sie trainieren verschiedene Modelle.</translation>
    </message>
    <message>
        <source>They began with different weights. Wrap the model in DistributedDataParallel, which copies them and averages the gradients.</source>
        <translation>Sie haben mit verschiedenen Gewichten begonnen. Hüllen Sie das Modell in DistributedDataParallel, das die Gewichte kopiert und die Gradienten mittelt.</translation>
    </message>
    <message>
        <source>Their gradients are not averaged. Call the DistributedDataParallel wrapper, not model.module, and leave no_sync() before each step.</source>
        <translation>Die Gradienten der Ranks werden nicht gemittelt. Rufen Sie den DistributedDataParallel-Wrapper auf, nicht model.module, und verlassen Sie no_sync() vor jedem Schritt.</translation>
    </message>
    <message>
        <source>Rank %1 and rank %2 get the same batch at every step that was checked, so the further ranks add nothing.</source>
        <translation>Rank %1 und Rank %2 erhalten bei jedem geprüften Schritt denselben Batch, daher bringen die weiteren Ranks nichts.</translation>
    </message>
    <message>
        <source>Give the DataLoader a DistributedSampler, or each rank its own seed for the data.</source>
        <translation>Geben Sie dem DataLoader einen DistributedSampler oder jedem Rank einen eigenen Seed für die Daten.</translation>
    </message>
</context>
<context>
    <name>RepeatedBatch</name>
    <message>
        <source>The model gets the same batch again and again: from step %1 to step %2, every step that was checked had the same %3 samples.</source>
        <translation>Das Modell erhält immer wieder denselben Batch: Von Schritt %1 bis Schritt %2 hatte jeder geprüfte Schritt dieselben %3 Samples.</translation>
    </message>
    <message>
        <source>Look for next(iter(loader)), a seed that is set inside the loop, or an index that never moves on.</source>
        <translation>Suchen Sie nach next(iter(loader)), einem Seed, der in der Schleife gesetzt wird, oder einem Index, der nie weiterzählt.</translation>
    </message>
</context>
<context>
    <name>Rule</name>
    <message>
        <source>Launch the run on a GPU from Stepwatch, or put a log of nvidia-smi beside its logs.</source>
        <translation>Starten Sie den Lauf aus Stepwatch auf einer GPU oder legen Sie ein Log von nvidia-smi zu seinen Logs.</translation>
    </message>
    <message>
        <source>GPU %1 of %2</source>
        <translation>GPU %1 auf %2</translation>
    </message>
    <message>
        <source>infinity</source>
        <translation>unendlich</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Turn on the “%1” collection in the hook config, without reductions.</source>
        <translation>Aktivieren Sie in der Hook-Konfiguration die Sammlung „%1“, ohne Reduktionen.</translation>
    </message>
    <message>
        <source>Turn on the “%1” collection in the hook config.</source>
        <translation>Aktivieren Sie in der Hook-Konfiguration die Sammlung „%1“.</translation>
    </message>
    <message>
        <source>Add a collection with the pattern “_(in|out)put_” to the hook config, without reductions.</source>
        <translation>Fügen Sie der Hook-Konfiguration eine Sammlung mit dem Muster „_(in|out)put_“ hinzu, ohne Reduktionen.</translation>
    </message>
    <message>
        <source>Turn on the “losses” collection, or log a metric with “loss” in its name.</source>
        <translation>Aktivieren Sie die Sammlung „losses“ oder loggen Sie eine Metrik mit „loss“ im Namen.</translation>
    </message>
    <message>
        <source>Save the “losses” collection in TRAIN and EVAL, or log two metrics such as train/loss and val/loss.</source>
        <translation>Speichern Sie die Sammlung „losses“ in TRAIN und EVAL oder loggen Sie zwei Metriken wie train/loss und val/loss.</translation>
    </message>
    <message>
        <source>the model</source>
        <translation>dem Modell</translation>
    </message>
    <message>
        <source>The hook&apos;s checks need a newer Stepwatch.</source>
        <translation>Die Prüfungen des Hooks brauchen ein neueres Stepwatch.</translation>
    </message>
    <message>
        <source>Launch the PyTorch script with Record tensors.</source>
        <translation>Starten Sie das PyTorch-Skript mit „Tensoren aufzeichnen“.</translation>
    </message>
    <message>
        <source>.</source>
        <comment>The decimal separator</comment>
        <translation>,</translation>
    </message>
</context>
<context>
    <name>RunFailed</name>
    <message>
        <source>Just before, the job&apos;s own memory had reached %1 MiB, on a host with %2 MiB.</source>
        <translation>Kurz zuvor hatte der Speicher des Jobs selbst %1 MiB erreicht, auf einem Host mit %2 MiB.</translation>
    </message>
</context>
<context>
    <name>RunStatus</name>
    <message>
        <source>Queued</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Gestoppt</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Disconnected</source>
        <translation>Getrennt</translation>
    </message>
    <message>
        <source>Failed (exit %1)</source>
        <translation>Fehlgeschlagen (Exit %1)</translation>
    </message>
    <message>
        <source>Stopping</source>
        <translation>Wird gestoppt</translation>
    </message>
</context>
<context>
    <name>SacredMetrics</name>
    <message>
        <source>the file is larger than the limit of %1 MB</source>
        <translation>die Datei ist größer als die Grenze von %1 MB</translation>
    </message>
    <message>
        <source>the file is not a JSON object</source>
        <translation>die Datei ist kein JSON-Objekt</translation>
    </message>
</context>
<context>
    <name>SaturatedActivation</name>
    <message>
        <source>Since step %2, more than %3 of the values of %1 have been at the ends of its range; now %4 are.</source>
        <translation>Seit Schritt %2 liegen mehr als %3 der Werte von %1 an den Enden des Wertebereichs, derzeit %4.</translation>
    </message>
    <message>
        <source>Normalise the inputs, start from smaller weights, or use ReLU or GELU.</source>
        <translation>Normalisieren Sie die Eingaben, beginnen Sie mit kleineren Gewichten oder verwenden Sie ReLU oder GELU.</translation>
    </message>
    <message>
        <source>Since step %1, the tanh or sigmoid behind %2 has been saturated: now %3 of its values lie where it is flat.</source>
        <translation>Seit Schritt %1 ist die tanh- oder Sigmoid-Funktion hinter %2 gesättigt: Jetzt liegen %3 ihrer Werte im flachen Bereich.</translation>
    </message>
    <message>
        <source>Start that layer from smaller weights and biases, or normalise its input.</source>
        <translation>Initialisieren Sie diese Schicht mit kleineren Gewichten und Bias-Werten oder normalisieren Sie ihre Eingabe.</translation>
    </message>
</context>
<context>
    <name>SlowStartup</name>
    <message>
        <source>Launch the run from Stepwatch, which records when it began.</source>
        <translation>Starten Sie den Lauf aus Stepwatch, das seinen Beginn aufzeichnet.</translation>
    </message>
    <message>
        <source>Turn on Record tensors, or give the run a profiler config.</source>
        <translation>Aktivieren Sie „Tensoren aufzeichnen“ oder geben Sie dem Lauf eine Profiler-Konfiguration.</translation>
    </message>
    <message>
        <source>The first step came %1 min after the job began.</source>
        <translation>Der erste Schritt kam %1 min nach Beginn des Jobs.</translation>
    </message>
    <message>
        <source>Look at the Console for downloads, the preparation of data or compilation, and cache what they make.</source>
        <translation>Suchen Sie in der Konsole nach Downloads, Datenaufbereitung oder Kompilierung und cachen Sie deren Ergebnisse.</translation>
    </message>
</context>
<context>
    <name>Stalled</name>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>The run is still going, but has logged nothing for %1, since step %2.</source>
        <translation>Der Lauf ist noch aktiv, hat aber seit Schritt %2 für %1 nichts geloggt.</translation>
    </message>
    <message>
        <source>Look at the Console and the System view for a worker that waits for the others, for data or for a disk.</source>
        <translation>Suchen Sie in der Konsole und der Ansicht „System“ nach einem Worker, der auf die anderen, auf Daten oder auf einen Datenträger wartet.</translation>
    </message>
</context>
<context>
    <name>StepOutlier</name>
    <message>
        <source>Turn on Record tensors, or give the run a profiler config.</source>
        <translation>Aktivieren Sie „Tensoren aufzeichnen“ oder geben Sie dem Lauf eine Profiler-Konfiguration.</translation>
    </message>
    <message>
        <source>%1 slow steps have cost %2 of the time; step %3 took %4 s, where %5 s is usual.</source>
        <translation>%1 langsame Schritte haben %2 der Zeit gekostet; Schritt %3 dauerte %4 s, üblich sind %5 s.</translation>
    </message>
    <message>
        <source>Look for what happens at those steps: checkpoints, logging, the start of an epoch or a new compilation.</source>
        <translation>Prüfen Sie, was bei diesen Schritten geschieht: Checkpoints, Logging, der Beginn einer Epoche oder eine neue Kompilierung.</translation>
    </message>
    <message>
        <source>The host is busy: the training waited %1 s for a free core.</source>
        <translation>Der Host ist ausgelastet: Das Training hat %1 s auf einen freien Kern gewartet.</translation>
    </message>
    <message>
        <source>The training itself is not at fault. Run less beside it, or give it fewer threads and workers.</source>
        <translation>Am Training selbst liegt es nicht. Lassen Sie weniger daneben laufen oder geben Sie ihm weniger Threads und Worker.</translation>
    </message>
</context>
<context>
    <name>Stepwatch</name>
    <message>
        <source>now</source>
        <translation>jetzt</translation>
    </message>
    <message>
        <source>%1 s ago</source>
        <translation>vor %1 s</translation>
    </message>
    <message>
        <source>%1 min ago</source>
        <translation>vor %1 min</translation>
    </message>
    <message>
        <source>%1 h ago</source>
        <translation>vor %1 h</translation>
    </message>
    <message>
        <source>%1 days ago</source>
        <translation>vor %1 Tagen</translation>
    </message>
    <message>
        <source>The config that is attached to the run overrides %1.</source>
        <translation>Die an den Lauf angehängte Konfiguration hat Vorrang vor %1.</translation>
    </message>
    <message>
        <source>Without this flag, PerfZero fetches %1 and logs gcloud in with it.</source>
        <translation>Ohne dieses Flag lädt PerfZero %1 herunter und meldet gcloud damit an.</translation>
    </message>
    <message>
        <source>Pass it empty</source>
        <translation>Leer übergeben</translation>
    </message>
    <message>
        <source>The benchmark&apos;s flags are added to this command, which does not seem to start benchmark.py.</source>
        <translation>Die Flags des Benchmarks werden an diesen Befehl angehängt, der aber anscheinend nicht benchmark.py startet.</translation>
    </message>
    <message>
        <source>The Benchmark page overrides %1.</source>
        <translation>Die Seite „Benchmark“ hat Vorrang vor %1.</translation>
    </message>
    <message>
        <source>Creates the paid Cloud TPU “%1”, and deletes it afterwards.</source>
        <translation>Erstellt die kostenpflichtige Cloud TPU „%1“ und löscht sie danach.</translation>
    </message>
    <message>
        <source>Uses the Cloud TPU “%1”.</source>
        <translation>Verwendet die Cloud TPU „%1“.</translation>
    </message>
    <message>
        <source>Runs no method.</source>
        <translation>Führt keine Methode aus.</translation>
    </message>
    <message numerus="yes">
        <source>Runs %n trial(s) of %1.</source>
        <translation>
            <numerusform>Führt %n Durchgang von %1 aus.</numerusform>
            <numerusform>Führt %n Durchgänge von %1 aus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Clones %1 into site-packages/%2.</source>
        <translation>Klont %1 nach site-packages/%2.</translation>
    </message>
    <message>
        <source>Downloads %1 to %2, unless that exists.</source>
        <translation>Lädt %1 nach %2 herunter, falls dort nicht vorhanden.</translation>
    </message>
    <message>
        <source>Profiles each method from second %1 on.</source>
        <translation>Profiliert jede Methode ab Sekunde %1.</translation>
    </message>
    <message>
        <source>Profiles each method from second %1 to %2.</source>
        <translation>Profiliert jede Methode von Sekunde %1 bis %2.</translation>
    </message>
    <message>
        <source>Stay out of the cloud</source>
        <translation>Ohne Cloud</translation>
    </message>
    <message>
        <source>No login, no upload and no TPU.</source>
        <translation>Keine Anmeldung, kein Upload und keine TPU.</translation>
    </message>
    <message>
        <source>Measure the noise</source>
        <translation>Rauschen messen</translation>
    </message>
    <message>
        <source>Five trials of the same code, with no profiler to disturb them.</source>
        <translation>Fünf Durchgänge mit demselben Code, ohne störenden Profiler.</translation>
    </message>
    <message>
        <source>Profile after the warm-up</source>
        <translation>Nach dem Warm-up profilieren</translation>
    </message>
    <message>
        <source>One trial, profiled from second 30 to 40.</source>
        <translation>Ein Durchgang, profiliert von Sekunde 30 bis 40.</translation>
    </message>
    <message>
        <source>No summary</source>
        <translation>Keine Zusammenfassung</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Bestanden</translation>
    </message>
    <message>
        <source>Raised an exception</source>
        <translation>Exception ausgelöst</translation>
    </message>
    <message>
        <source>Missed a bound</source>
        <translation>Grenze verfehlt</translation>
    </message>
    <message>
        <source>Cannot create %1: %2</source>
        <translation>%1 kann nicht erstellt werden: %2</translation>
    </message>
    <message>
        <source>Some data has not been fetched from %1 yet.</source>
        <translation>Einige Daten wurden noch nicht von %1 abgerufen.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Elapsed</source>
        <translation>Laufzeit</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Cannot start %1: %2</source>
        <translation>%1 kann nicht gestartet werden: %2</translation>
    </message>
    <message>
        <source>“%1” compares nothing. Add &lt; or &gt; and a limit.</source>
        <translation>„%1“ vergleicht nichts. Ergänzen Sie &lt; oder &gt; und einen Grenzwert.</translation>
    </message>
    <message>
        <source>the text is not %1</source>
        <translation>der Text ist nicht in %1 kodiert</translation>
    </message>
    <message>
        <source>%1 is a folder, not a file.</source>
        <translation>%1 ist ein Ordner, keine Datei.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>%1 kann nicht gelesen werden: %2</translation>
    </message>
    <message>
        <source>%1 is too large for a config: over %2 MB.</source>
        <translation>%1 ist zu groß für eine Konfiguration: über %2 MB.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>%1 kann nicht geschrieben werden: %2</translation>
    </message>
    <message>
        <source>Benchmark config</source>
        <translation>Benchmark-Konfiguration</translation>
    </message>
    <message>
        <source>The trainer itself would refuse the byte-order mark at the start of this file.</source>
        <translation>Der Trainer selbst würde die Byte-Order-Mark am Anfang dieser Datei ablehnen.</translation>
    </message>
    <message>
        <source>The trainer itself reads only UTF-8, and this file is %1.</source>
        <translation>Der Trainer selbst liest nur UTF-8, diese Datei ist aber in %1 kodiert.</translation>
    </message>
    <message>
        <source>Use plain UTF-8</source>
        <translation>Reines UTF-8 verwenden</translation>
    </message>
    <message>
        <source>Hook config</source>
        <translation>Hook-Konfiguration</translation>
    </message>
    <message>
        <source>TensorBoard output config</source>
        <translation>TensorBoard-Ausgabekonfiguration</translation>
    </message>
    <message>
        <source>Checkpoint config</source>
        <translation>Checkpoint-Konfiguration</translation>
    </message>
    <message>
        <source>Resource config</source>
        <translation>Ressourcenkonfiguration</translation>
    </message>
    <message>
        <source>Machine config</source>
        <translation>Rechnerkonfiguration</translation>
    </message>
    <message>
        <source>Profiler config</source>
        <translation>Profiler-Konfiguration</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>%1 became shorter while it was read.</source>
        <translation>%1 wurde während des Lesens kürzer.</translation>
    </message>
    <message>
        <source>%1 no longer exists.</source>
        <translation>%1 existiert nicht mehr.</translation>
    </message>
    <message>
        <source>Not copied, since they may hold secrets: %1. Name those that the job needs in copy_also.</source>
        <translation>Nicht kopiert, da sie Geheimnisse enthalten können: %1. Nennen Sie in copy_also, was der Job davon braucht.</translation>
    </message>
    <message>
        <source>Left as they are, since they were changed on the host: %1. The job uses the host&apos;s.</source>
        <translation>Unverändert gelassen, da sie auf dem Host geändert wurden: %1. Der Job verwendet die des Hosts.</translation>
    </message>
    <message>
        <source>Files on the host that were deleted or replaced here have been moved to %1.</source>
        <translation>Dateien auf dem Host, die hier gelöscht oder ersetzt wurden, sind nach %1 verschoben worden.</translation>
    </message>
    <message>
        <source>Cannot start a process: %1</source>
        <translation>Ein Prozess kann nicht gestartet werden: %1</translation>
    </message>
    <message>
        <source>Utilisation</source>
        <translation>Auslastung</translation>
    </message>
    <message>
        <source>Memory in use</source>
        <translation>Belegter Speicher</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Leistung</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatur</translation>
    </message>
    <message>
        <source>Clocks</source>
        <translation>Takt</translation>
    </message>
    <message>
        <source>cores</source>
        <translation>Kerne</translation>
    </message>
    <message>
        <source>memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Throttled</source>
        <translation>Gedrosselt</translation>
    </message>
    <message>
        <source>power</source>
        <translation>Leistung</translation>
    </message>
    <message>
        <source>heat</source>
        <translation>Hitze</translation>
    </message>
    <message>
        <source>card</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>I/O wait</source>
        <translation>I/O-Wartezeit</translation>
    </message>
    <message>
        <source>Disk</source>
        <translation>Datenträger</translation>
    </message>
    <message>
        <source>read</source>
        <translation>gelesen</translation>
    </message>
    <message>
        <source>written</source>
        <translation>geschrieben</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netzwerk</translation>
    </message>
    <message>
        <source>received</source>
        <translation>empfangen</translation>
    </message>
    <message>
        <source>sent</source>
        <translation>gesendet</translation>
    </message>
    <message>
        <source>step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>CPU utilisation</source>
        <translation>CPU-Auslastung</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Loss</translation>
    </message>
    <message>
        <source>used by the run</source>
        <translation>vom Lauf genutzt</translation>
    </message>
    <message>
        <source>shared with others</source>
        <translation>mit anderen geteilt</translation>
    </message>
    <message>
        <source>used by others</source>
        <translation>von anderen genutzt</translation>
    </message>
    <message>
        <source>unused</source>
        <translation>ungenutzt</translation>
    </message>
    <message>
        <source>GPU %1</source>
        <translation>GPU %1</translation>
    </message>
    <message>
        <source>its times taken as %1</source>
        <translation>Zeiten als %1 gedeutet</translation>
    </message>
    <message>
        <source>GPU %1 of %2</source>
        <translation>GPU %1 auf %2</translation>
    </message>
    <message>
        <source>It happened twice.</source>
        <translation>Das trat zweimal auf.</translation>
    </message>
    <message>
        <source>It happened %1 times.</source>
        <translation>Das trat %1-mal auf.</translation>
    </message>
    <message>
        <source>It shows in %1 too.</source>
        <translation>Das zeigt sich auch bei %1.</translation>
    </message>
    <message>
        <source>its compression is damaged</source>
        <translation>die Komprimierung ist beschädigt</translation>
    </message>
    <message>
        <source>the reading was stopped</source>
        <translation>das Lesen wurde gestoppt</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MB.</source>
        <translation>%1 überschreitet das Limit von %2 MB.</translation>
    </message>
    <message>
        <source>%1 does not say whether the benchmark succeeded.</source>
        <translation>%1 gibt nicht an, ob der Benchmark erfolgreich war.</translation>
    </message>
    <message>
        <source>Expected %1, not %2.</source>
        <translation>Erwartet wird %1, nicht %2.</translation>
    </message>
    <message>
        <source>A program cannot be given a NUL character.</source>
        <translation>Einem Programm kann kein NUL-Zeichen übergeben werden.</translation>
    </message>
    <message>
        <source>text in double quotes</source>
        <translation>Text in doppelten Anführungszeichen</translation>
    </message>
    <message>
        <source>a list of words such as [&quot;python3&quot;, &quot;train.py&quot;]</source>
        <translation>eine Liste von Wörtern wie [&quot;python3&quot;, &quot;train.py&quot;]</translation>
    </message>
    <message>
        <source>an object such as {&quot;SEED&quot;: &quot;1&quot;}</source>
        <translation>ein Objekt wie {&quot;SEED&quot;: &quot;1&quot;}</translation>
    </message>
    <message>
        <source>%1 cannot name a variable: use letters, digits and _, and no digit first.</source>
        <translation>%1 ist kein gültiger Variablenname: Verwenden Sie Buchstaben, Ziffern und _, aber keine Ziffer am Anfang.</translation>
    </message>
    <message>
        <source>An item is empty. Remove the spare comma.</source>
        <translation>Ein Eintrag ist leer. Entfernen Sie das überzählige Komma.</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>eine ganze Zahl</translation>
    </message>
    <message>
        <source>%1 is not one of %2.</source>
        <translation>%1 ist keiner der Werte %2.</translation>
    </message>
    <message>
        <source>%1 is not known.</source>
        <translation>%1 ist unbekannt.</translation>
    </message>
    <message>
        <source>An empty pattern matches every name.</source>
        <translation>Ein leeres Muster passt auf jeden Namen.</translation>
    </message>
    <message>
        <source>“%1” is not a valid pattern: %2.</source>
        <translation>„%1“ ist kein gültiges Muster: %2.</translation>
    </message>
    <message>
        <source>one string with commas between its items</source>
        <translation>ein einzelner String mit Kommas zwischen den Einträgen</translation>
    </message>
    <message>
        <source>A comma always starts a new pattern, even inside brackets.</source>
        <translation>Ein Komma beginnt immer ein neues Muster, auch in Klammern.</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>an object in { }</source>
        <translation>ein Objekt in { }</translation>
    </message>
    <message>
        <source>a list in [ ]</source>
        <translation>eine Liste in [ ]</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>einer der Werte %1</translation>
    </message>
    <message>
        <source>true or false without quotes</source>
        <translation>true oder false ohne Anführungszeichen</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>The trainer does not expand ~, and would use a folder of that name.</source>
        <translation>Der Trainer löst ~ nicht auf und würde einen Ordner dieses Namens verwenden.</translation>
    </message>
    <message>
        <source>Write it out</source>
        <translation>Ausschreiben</translation>
    </message>
    <message>
        <source>The key %1 has no effect here.</source>
        <translation>Der Schlüssel %1 hat hier keine Wirkung.</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>Meinten Sie %1?</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Lizenzen</translation>
    </message>
    <message>
        <source>Libraries</source>
        <translation>Bibliotheken</translation>
    </message>
    <message>
        <source>Python hook (MIT)</source>
        <translation>Python-Hook (MIT)</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3 or later, with no warranty. The German and Chinese texts are machine-translated.</source>
        <translation>Freie Software unter der GNU General Public License, Version 3 oder später, ohne Gewährleistung. Die deutschen und chinesischen Texte sind maschinell übersetzt.</translation>
    </message>
    <message>
        <source>About Stepwatch</source>
        <translation>Über Stepwatch</translation>
    </message>
    <message>
        <source>Running on Qt %1</source>
        <translation>Läuft mit Qt %1</translation>
    </message>
    <message>
        <source>Stepwatch&apos;s log</source>
        <translation>Protokoll von Stepwatch</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>N&amp;eu laden</translation>
    </message>
    <message>
        <source>Copy &amp;path</source>
        <translation>&amp;Pfad kopieren</translation>
    </message>
    <message>
        <source>it has %1 edges for %2 buckets</source>
        <translation>es hat %1 Grenzen für %2 Bins</translation>
    </message>
    <message>
        <source>it is not a table of edges and counts</source>
        <translation>es ist keine Tabelle aus Grenzen und Häufigkeiten</translation>
    </message>
    <message>
        <source>%1 has no effect without reductions beside it.</source>
        <translation>%1 hat ohne Reduktionen daneben keine Wirkung.</translation>
    </message>
    <message>
        <source>Add an empty list of them</source>
        <translation>Leere Liste hinzufügen</translation>
    </message>
    <message>
        <source>An empty list of reductions saves nothing at all.</source>
        <translation>Mit einer leeren Liste von Reduktionen wird gar nichts gespeichert.</translation>
    </message>
    <message>
        <source>Anything but &quot;all&quot; saves only the first worker.</source>
        <translation>Bei allem außer &quot;all&quot; speichert nur der erste Worker.</translation>
    </message>
    <message>
        <source>A negative interval acts like a positive one.</source>
        <translation>Ein negatives Intervall wirkt wie ein positives.</translation>
    </message>
    <message>
        <source>This turns the export on, although %1 is false.</source>
        <translation>Dies schaltet den Export ein, obwohl %1 auf false steht.</translation>
    </message>
    <message>
        <source>“%1” is not built in for %2, so it needs a pattern.</source>
        <translation>„%1“ ist für %2 nicht vordefiniert und braucht daher ein Muster.</translation>
    </message>
    <message>
        <source>It is built in for %1.</source>
        <translation>Für %1 ist die Sammlung vordefiniert.</translation>
    </message>
    <message>
        <source>Rename to %1</source>
        <translation>In %1 umbenennen</translation>
    </message>
    <message>
        <source>A collection needs a name.</source>
        <translation>Eine Sammlung braucht einen Namen.</translation>
    </message>
    <message>
        <source>“%1” holds scalars, which are never reduced.</source>
        <translation>„%1“ enthält Skalare, die nie reduziert werden.</translation>
    </message>
    <message>
        <source>Gradients are never saved in %1 mode.</source>
        <translation>Im Modus %1 werden Gradienten nie gespeichert.</translation>
    </message>
    <message>
        <source>“%1” is listed more than once. Only its last schedule counts.</source>
        <translation>„%1“ ist mehrfach aufgeführt. Nur der letzte Zeitplan gilt.</translation>
    </message>
    <message>
        <source>An interval of 0 divides by zero at the first step.</source>
        <translation>Ein Intervall von 0 führt beim ersten Schritt zu einer Division durch null.</translation>
    </message>
    <message>
        <source>An interval of 0 divides by zero if the script runs in %1 mode.</source>
        <translation>Ein Intervall von 0 führt zu einer Division durch null, wenn das Skript im Modus %1 läuft.</translation>
    </message>
    <message>
        <source>Save every step</source>
        <translation>Jeden Schritt speichern</translation>
    </message>
    <message>
        <source>No step is saved: no multiple of the interval lies between start_step and end_step.</source>
        <translation>Kein Schritt wird gespeichert: Zwischen start_step und end_step liegt kein Vielfaches des Intervalls.</translation>
    </message>
    <message>
        <source>Step %1 is not a multiple of the interval, and start_step does not shift the multiples.</source>
        <translation>Schritt %1 ist kein Vielfaches des Intervalls, und start_step verschiebt die Vielfachen nicht.</translation>
    </message>
    <message>
        <source>These add to the default interval of %1, rather than replacing it.</source>
        <translation>Diese ergänzen das Standardintervall von %1, statt es zu ersetzen.</translation>
    </message>
    <message>
        <source>Save these alone</source>
        <translation>Nur diese speichern</translation>
    </message>
    <message>
        <source>smdebug crashes on integer inputs, such as labels, when it takes their %1.</source>
        <translation>smdebug stürzt bei ganzzahligen Eingaben wie Labels ab, wenn es dafür %1 berechnet.</translation>
    </message>
    <message>
        <source>Take only their range</source>
        <translation>Nur Wertebereich erfassen</translation>
    </message>
    <message>
        <source>A hook config is a JSON object in { }.</source>
        <translation>Eine Hook-Konfiguration ist ein JSON-Objekt in { }.</translation>
    </message>
    <message>
        <source>Only SageMaker reads %1; smdebug itself ignores it.</source>
        <translation>Nur SageMaker liest %1; smdebug selbst ignoriert es.</translation>
    </message>
    <message>
        <source>%1 holds a trial that has ended, and smdebug refuses to write there. Choose another folder.</source>
        <translation>%1 enthält einen beendeten Trial, und smdebug weigert sich, dorthin zu schreiben. Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>A run that is going on, or was killed, has left claim.smd in %1. While it is there, no tensors are saved.</source>
        <translation>Ein noch aktiver oder zwangsweise beendeter Lauf hat claim.smd in %1 hinterlassen. Solange die Datei dort liegt, werden keine Tensoren gespeichert.</translation>
    </message>
    <message>
        <source>Use the run&apos;s folder</source>
        <translation>Ordner des Laufs verwenden</translation>
    </message>
    <message>
        <source>Losses only</source>
        <translation>Nur Losses</translation>
    </message>
    <message>
        <source>The loss at every tenth step, and nothing else.</source>
        <translation>Der Loss bei jedem zehnten Schritt, sonst nichts.</translation>
    </message>
    <message>
        <source>Find vanishing gradients</source>
        <translation>Verschwindende Gradienten finden</translation>
    </message>
    <message>
        <source>The size of every gradient and weight each 50 steps, as a few numbers per layer.</source>
        <translation>Alle 50 Schritte die Größe aller Gradienten und Gewichte, als wenige Zahlen je Schicht.</translation>
    </message>
    <message>
        <source>Cheap reductions of everything</source>
        <translation>Sparsame Reduktionen von allem</translation>
    </message>
    <message>
        <source>Each 100 steps, the range of every tensor, and the mean and spread of parameters and gradients.</source>
        <translation>Alle 100 Schritte der Wertebereich jedes Tensors sowie Mittelwert und Streuung der Parameter und Gradienten.</translation>
    </message>
    <message>
        <source>Histograms of weights and gradients</source>
        <translation>Histogramme von Gewichten und Gradienten</translation>
    </message>
    <message>
        <source>Whole tensors each 500 steps. Every save is about twice the size of the model.</source>
        <translation>Ganze Tensoren alle 500 Schritte. Jede Speicherung ist etwa doppelt so groß wie das Modell.</translation>
    </message>
    <message>
        <source>Everything in the first five steps</source>
        <translation>Alles in den ersten fünf Schritten</translation>
    </message>
    <message>
        <source>Every tensor, whole, to see where an early NaN begins.</source>
        <translation>Jeder Tensor vollständig, um zu sehen, wo ein frühes NaN entsteht.</translation>
    </message>
    <message>
        <source>Its notes need a newer Stepwatch.</source>
        <translation>Seine Hinweise brauchen ein neueres Stepwatch.</translation>
    </message>
    <message>
        <source>Training steps %1</source>
        <translation>Trainingsschritte %1</translation>
    </message>
    <message>
        <source>Evaluation steps %1</source>
        <translation>Evaluierungsschritte %1</translation>
    </message>
    <message>
        <source>Never saved</source>
        <translation>Nie gespeichert</translation>
    </message>
    <message>
        <source>Steps %1</source>
        <translation>Schritte %1</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Schritt %1</translation>
    </message>
    <message>
        <source>shapes</source>
        <translation>Formen</translation>
    </message>
    <message>
        <source>Whole tensors</source>
        <translation>Ganze Tensoren</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Whole tensors, and %1</source>
        <translation>Ganze Tensoren sowie %1</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>Nur %1</translation>
    </message>
    <message>
        <source>default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Not set anywhere, so the default applies.</source>
        <translation>Nirgends gesetzt, daher gilt der Standard.</translation>
    </message>
    <message>
        <source>%1 is null, which means the default and stops the inheritance.</source>
        <translation>%1 ist null; das steht für den Standard und beendet die Vererbung.</translation>
    </message>
    <message>
        <source>hook</source>
        <translation>Hook</translation>
    </message>
    <message>
        <source>Inherited from %1 under All collections.</source>
        <translation>Geerbt von %1 unter „Alle Sammlungen“.</translation>
    </message>
    <message>
        <source>all modes</source>
        <translation>alle Modi</translation>
    </message>
    <message>
        <source>Inherited from the row for all modes.</source>
        <translation>Geerbt aus der Zeile für alle Modi.</translation>
    </message>
    <message>
        <source>%1 was written by a newer Stepwatch.</source>
        <translation>%1 wurde von einer neueren Stepwatch-Version geschrieben.</translation>
    </message>
    <message>
        <source>%1 needs &quot;version&quot;: %2.</source>
        <translation>%1 benötigt &quot;version&quot;: %2.</translation>
    </message>
    <message>
        <source>%1: &quot;hosts&quot; must be an object with a key for each host.</source>
        <translation>%1: &quot;hosts&quot; muss ein Objekt mit einem Schlüssel je Host sein.</translation>
    </message>
    <message>
        <source>this machine</source>
        <translation>diesem Rechner</translation>
    </message>
    <message>
        <source>nvidia-smi gave no answer.</source>
        <translation>nvidia-smi hat nicht geantwortet.</translation>
    </message>
    <message>
        <source>load unknown</source>
        <translation>Last unbekannt</translation>
    </message>
    <message>
        <source>%1 % busy</source>
        <translation>%1 % ausgelastet</translation>
    </message>
    <message>
        <source>None found: there is neither nvidia-smi nor amd-smi.</source>
        <translation>Keine gefunden: Es gibt weder nvidia-smi noch amd-smi.</translation>
    </message>
    <message>
        <source>It has a TPU.</source>
        <translation>Eine TPU ist vorhanden.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 of %3 nodes idle, up to %n GPU(s) a node, time limit %4</source>
        <translation>
            <numerusform>%1: %2 von %3 Knoten frei, bis zu %n GPU je Knoten, Zeitlimit %4</numerusform>
            <numerusform>%1: %2 von %3 Knoten frei, bis zu %n GPUs je Knoten, Zeitlimit %4</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1 (Standard)</translation>
    </message>
    <message>
        <source>It has no partitions.</source>
        <translation>Es gibt keine Partitionen.</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Nicht gefunden</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Rechner</translation>
    </message>
    <message>
        <source>Python</source>
        <translation>Python</translation>
    </message>
    <message>
        <source>Not found. Set-up lines can put it on the PATH.</source>
        <translation>Nicht gefunden. Setup-Zeilen können es in den PATH aufnehmen.</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPUs</translation>
    </message>
    <message>
        <source>Slurm</source>
        <translation>Slurm</translation>
    </message>
    <message>
        <source>%1 free for %2</source>
        <translation>%1 frei für %2</translation>
    </message>
    <message>
        <source>You may not write to %1.</source>
        <translation>Sie haben keine Schreibrechte für %1.</translation>
    </message>
    <message>
        <source>The set-up lines for %1 ended with status %2. %3</source>
        <translation>Die Setup-Zeilen endeten auf %1 mit Status %2. %3</translation>
    </message>
    <message>
        <source>The runs folder starts with $%1, which is not set on %2. Export it in the set-up lines.</source>
        <translation>Der Ordner für Läufe beginnt mit $%1, das auf %2 nicht gesetzt ist. Exportieren Sie die Variable in den Setup-Zeilen.</translation>
    </message>
    <message>
        <source>GPU %1 is in MIG mode and lists no slices.</source>
        <translation>GPU %1 ist im MIG-Modus und nennt keine Instanzen.</translation>
    </message>
    <message>
        <source>memory unknown</source>
        <translation>Speicher unbekannt</translation>
    </message>
    <message>
        <source>%1 of its card&apos;s %2 MiB used</source>
        <translation>%1 von %2 MiB der Karte belegt</translation>
    </message>
    <message>
        <source>%1 of %2 MiB used</source>
        <translation>%1 von %2 MiB belegt</translation>
    </message>
    <message>
        <source>%1: in use</source>
        <translation>%1: in Benutzung</translation>
    </message>
    <message>
        <source>%1: free</source>
        <translation>%1: frei</translation>
    </message>
    <message>
        <source>Cannot write the run&apos;s folder on %1: %2</source>
        <translation>Der Ordner des Laufs kann auf %1 nicht geschrieben werden: %2</translation>
    </message>
    <message>
        <source>Cannot create a temporary file: %1</source>
        <translation>Eine temporäre Datei kann nicht erstellt werden: %1</translation>
    </message>
    <message>
        <source>this is not a JSON object</source>
        <translation>dies ist kein JSON-Objekt</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>the text ends too early</source>
        <translation>der Text endet zu früh</translation>
    </message>
    <message>
        <source>JSON does not allow comments</source>
        <translation>JSON erlaubt keine Kommentare</translation>
    </message>
    <message>
        <source>JSON does not allow a comma before %1</source>
        <translation>JSON erlaubt kein Komma vor %1</translation>
    </message>
    <message>
        <source>this is a Markdown fence, which is not part of the file</source>
        <translation>dies ist eine Markdown-Codeblock-Markierung, die nicht zur Datei gehört</translation>
    </message>
    <message>
        <source>this is a no-break space, not a plain one</source>
        <translation>dies ist ein geschütztes Leerzeichen, kein normales</translation>
    </message>
    <message>
        <source>text needs double quotes, and the only bare words are true, false and null</source>
        <translation>Text braucht doppelte Anführungszeichen; ohne sie sind nur true, false und null erlaubt</translation>
    </message>
    <message>
        <source>text needs straight double quotes</source>
        <translation>Text braucht gerade doppelte Anführungszeichen</translation>
    </message>
    <message>
        <source>You may not write to %1 on %2. Choose another runs folder in its profile.</source>
        <translation>Sie haben keine Schreibrechte für %1 auf %2. Wählen Sie im Host-Profil einen anderen Ordner für Läufe.</translation>
    </message>
    <message>
        <source>There is no folder at %1 on %2.</source>
        <translation>Auf %2 gibt es keinen Ordner %1.</translation>
    </message>
    <message>
        <source>The program %1 was not found on %2. If it comes from conda or a module, add that to the host&apos;s set-up lines.</source>
        <translation>Das Programm %1 wurde auf %2 nicht gefunden. Stammt es aus conda oder einem Modul, ergänzen Sie das in den Setup-Zeilen des Hosts.</translation>
    </message>
    <message>
        <source>There is no %1 in %2 on %3.</source>
        <translation>Auf %3 fehlt %1 in %2.</translation>
    </message>
    <message>
        <source>This launch needs %1, which %2 lacks.</source>
        <translation>Dieser Start benötigt %1, das auf %2 fehlt.</translation>
    </message>
    <message>
        <source>There is no Slurm on %1: sinfo was not found.</source>
        <translation>Auf %1 gibt es kein Slurm: sinfo wurde nicht gefunden.</translation>
    </message>
    <message>
        <source>Slurm does not answer on %1: %2</source>
        <translation>Slurm antwortet auf %1 nicht: %2</translation>
    </message>
    <message>
        <source>Slurm cannot write the logs of a sweep to a folder with a backslash in its path.</source>
        <translation>Slurm kann die Logs eines Sweeps nicht in einen Ordner mit einem Backslash im Pfad schreiben.</translation>
    </message>
    <message>
        <source>%1 needs a TPU, and %2 has none. For one elsewhere, set TPU_NAME.</source>
        <translation>%1 benötigt eine TPU, auf %2 gibt es aber keine. Setzen Sie TPU_NAME für eine TPU an anderem Ort.</translation>
    </message>
    <message>
        <source>It has none to use.</source>
        <translation>Dort ist keine verfügbar.</translation>
    </message>
    <message>
        <source>It has %1 to use.</source>
        <translation>Dort verfügbar: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 needs %n GPU(s) on %2. %3</source>
        <translation>
            <numerusform>%1 benötigt %n GPU auf %2. %3</numerusform>
            <numerusform>%1 benötigt %n GPUs auf %2. %3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 runs of %2 at once need %n GPU(s) on %3. %4</source>
        <translation>
            <numerusform>%1 gleichzeitige Läufe von %2 benötigen %n GPU auf %3. %4</numerusform>
            <numerusform>%1 gleichzeitige Läufe von %2 benötigen %n GPUs auf %3. %4</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no program at %1.</source>
        <translation>Unter %1 gibt es kein Programm.</translation>
    </message>
    <message>
        <source>%1 is not executable. Put its interpreter in front, such as python3.</source>
        <translation>%1 ist nicht ausführbar. Stellen Sie den Interpreter voran, etwa python3.</translation>
    </message>
    <message>
        <source>%1 is not on the PATH. Write ./%1, or put its interpreter in front, such as python3.</source>
        <translation>%1 ist nicht im PATH. Schreiben Sie ./%1 oder stellen Sie den Interpreter voran, etwa python3.</translation>
    </message>
    <message>
        <source>The program %1 was not found on the PATH.</source>
        <translation>Das Programm %1 wurde im PATH nicht gefunden.</translation>
    </message>
    <message>
        <source>There is no folder at %1.</source>
        <translation>Es gibt keinen Ordner %1.</translation>
    </message>
    <message>
        <source>You may not enter the folder %1.</source>
        <translation>Sie haben keinen Zugriff auf den Ordner %1.</translation>
    </message>
    <message>
        <source>There is no %1 in %2.</source>
        <translation>In %2 fehlt %1.</translation>
    </message>
    <message>
        <source>%1 would not reach the program, since an attached config sets it too.</source>
        <translation>%1 würde das Programm nicht erreichen, da eine angehängte Konfiguration es ebenfalls setzt.</translation>
    </message>
    <message numerus="yes">
        <source>The layout needs %n GPU(s) on a node, and the directives give it %1.</source>
        <translation>
            <numerusform>Das Layout braucht %n GPU pro Knoten, die Direktiven geben ihm aber %1.</numerusform>
            <numerusform>Das Layout braucht %n GPUs pro Knoten, die Direktiven geben ihm aber %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 gives a process several GPUs, and %2 has too few whole ones. Most drivers let a process use only one MIG slice.</source>
        <translation>%1 gibt einem Prozess mehrere GPUs, und %2 hat zu wenige ganze. Die meisten Treiber lassen einen Prozess nur eine MIG-Instanz nutzen.</translation>
    </message>
    <message>
        <source>%1 The run may have started all the same, so look in %2 before you launch it again.</source>
        <translation>%1 Der Lauf könnte trotzdem gestartet sein. Sehen Sie daher in %2 nach, bevor Sie ihn erneut starten.</translation>
    </message>
    <message>
        <source>The run did not start on %1. %2</source>
        <translation>Der Lauf ist auf %1 nicht gestartet. %2</translation>
    </message>
    <message>
        <source>%1 The job may have been submitted all the same.</source>
        <translation>%1 Der Job könnte trotzdem eingereicht worden sein.</translation>
    </message>
    <message>
        <source>Slurm refused the job. %1</source>
        <translation>Slurm hat den Job abgelehnt. %1</translation>
    </message>
    <message>
        <source>The launch was cancelled.</source>
        <translation>Der Start wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Only the first %1 of the sweep&apos;s %2 runs started on %3, and the others were removed. %4
These run, wait for their turn or have ended:
%5</source>
        <translation>Nur die ersten %1 der %2 Läufe des Sweeps wurden auf %3 gestartet, die übrigen wurden entfernt. %4
Diese laufen, warten oder sind beendet:
%5</translation>
    </message>
    <message numerus="yes">
        <source>It asks for %n GPU(s) on a node. Test connection lists what each partition has.</source>
        <translation>
            <numerusform>Er verlangt %n GPU pro Knoten. „Verbindung testen“ zeigt, was jede Partition hat.</numerusform>
            <numerusform>Er verlangt %n GPUs pro Knoten. „Verbindung testen“ zeigt, was jede Partition hat.</numerusform>
        </translation>
    </message>
    <message>
        <source>sbatch named no job, and squeue shows none for %1.</source>
        <translation>sbatch hat keinen Job genannt, und squeue zeigt keinen für %1.</translation>
    </message>
    <message>
        <source>Slurm took the job as %1, but that cannot be noted in %2. Is the disk full? Stepwatch cannot follow or stop the job, so end it with scancel.</source>
        <translation>Slurm hat den Job als %1 angenommen, aber das lässt sich in %2 nicht vermerken. Ist der Datenträger voll? Stepwatch kann den Job weder verfolgen noch stoppen; beenden Sie ihn mit scancel.</translation>
    </message>
    <message>
        <source>“%1” is not a regular expression: %2 at position %3.</source>
        <translation>„%1“ ist kein regulärer Ausdruck: %2 an Position %3.</translation>
    </message>
    <message>
        <source>%1 is still ???, which stops the trainer even if nothing uses it.</source>
        <translation>%1 steht noch auf ???, was den Trainer stoppt, selbst wenn der Wert nirgends verwendet wird.</translation>
    </message>
    <message>
        <source>%1 looks like a gap to fill in. The trainer takes it as it is.</source>
        <translation>%1 sieht nach einem Platzhalter aus. Der Trainer übernimmt ihn unverändert.</translation>
    </message>
    <message>
        <source>%1 is not expanded.</source>
        <translation>%1 wird nicht aufgelöst.</translation>
    </message>
    <message>
        <source>Use ${env:%1}</source>
        <translation>${env:%1} verwenden</translation>
    </message>
    <message>
        <source>Expected a port such as 43895, or a range, not %1.</source>
        <translation>Erwartet wird ein Port wie 43895 oder ein Bereich, nicht %1.</translation>
    </message>
    <message>
        <source>The range ends before it begins.</source>
        <translation>Der Bereich endet vor seinem Anfang.</translation>
    </message>
    <message>
        <source>Swap its ends</source>
        <translation>Grenzen tauschen</translation>
    </message>
    <message>
        <source>Ports go up to %1.</source>
        <translation>Ports reichen bis %1.</translation>
    </message>
    <message>
        <source>Only root may listen on a port below %1.</source>
        <translation>Nur root darf auf einem Port unter %1 lauschen.</translation>
    </message>
    <message>
        <source>A variable always gives text, which the trainer refuses here.</source>
        <translation>Eine Variable liefert immer Text, den der Trainer hier ablehnt.</translation>
    </message>
    <message>
        <source>YAML reads this as false, which is no mode.</source>
        <translation>YAML liest dies als false, und das ist kein Modus.</translation>
    </message>
    <message>
        <source>Expected indented lines of the form “name: value”, not %1.</source>
        <translation>Erwartet werden eingerückte Zeilen der Form „Name: Wert“, nicht %1.</translation>
    </message>
    <message>
        <source>The ~ in %1 is not expanded here, unlike in paths.</source>
        <translation>Anders als in Pfaden wird das ~ in %1 hier nicht aufgelöst.</translation>
    </message>
    <message>
        <source>Use ${env:HOME}</source>
        <translation>${env:HOME} verwenden</translation>
    </message>
    <message>
        <source>%1 is exported as True or False. Put it in quotes to keep its spelling.</source>
        <translation>%1 wird als True oder False exportiert. Setzen Sie den Wert in Anführungszeichen, um die Schreibweise zu erhalten.</translation>
    </message>
    <message>
        <source>%1 is exported as Python would print it, brackets included.</source>
        <translation>%1 wird so exportiert, wie Python es ausgeben würde, samt Klammern.</translation>
    </message>
    <message>
        <source>Each slice of %1 needs a device number and an id such as MIG-1a2b….</source>
        <translation>Jeder Slice von %1 braucht eine Gerätenummer und eine ID wie MIG-1a2b….</translation>
    </message>
    <message>
        <source>%1 is not among the datasets.</source>
        <translation>%1 gehört nicht zu den Datensätzen.</translation>
    </message>
    <message>
        <source>%1 cannot be local without a local folder.</source>
        <translation>%1 kann ohne lokalen Ordner nicht lokal sein.</translation>
    </message>
    <message>
        <source>The trainer needs a folder for its output.</source>
        <translation>Der Trainer braucht einen Ordner für seine Ausgabe.</translation>
    </message>
    <message>
        <source>On a GPU, the trainer stops unless %1 is false as well.</source>
        <translation>Auf einer GPU bricht der Trainer ab, wenn nicht auch %1 auf false steht.</translation>
    </message>
    <message>
        <source>Turn that off</source>
        <translation>Ausschalten</translation>
    </message>
    <message>
        <source>YAML reads %1 as the number %2.</source>
        <translation>YAML liest %1 als die Zahl %2.</translation>
    </message>
    <message>
        <source>A machine config is made of lines of the form “key: value”.</source>
        <translation>Eine Rechnerkonfiguration besteht aus Zeilen der Form „Schlüssel: Wert“.</translation>
    </message>
    <message>
        <source>The variable %1 is not set on this machine.</source>
        <translation>Die Variable %1 ist auf diesem Rechner nicht gesetzt.</translation>
    </message>
    <message>
        <source>There is no folder at %1 on this machine.</source>
        <translation>Auf diesem Rechner gibt es keinen Ordner %1.</translation>
    </message>
    <message>
        <source>This needs a wandb_config.yaml, and %1 has none.</source>
        <translation>Dies benötigt eine wandb_config.yaml, in %1 gibt es aber keine.</translation>
    </message>
    <message>
        <source>An older trainer ignores this config, and reads the static_config.yaml in %1 instead.</source>
        <translation>Ein älterer Trainer ignoriert diese Konfiguration und liest stattdessen die static_config.yaml in %1.</translation>
    </message>
    <message>
        <source>Writes each run to %1/&lt;stage&gt;/&lt;id&gt;.</source>
        <translation>Schreibt jeden Lauf nach %1/&lt;stage&gt;/&lt;id&gt;.</translation>
    </message>
    <message numerus="yes">
        <source>Reads %n dataset(s) in place.</source>
        <translation>
            <numerusform>Liest %n Datensatz direkt am Speicherort.</numerusform>
            <numerusform>Liest %n Datensätze direkt am Speicherort.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copies what it uses of %n dataset(s) to %1.</source>
        <translation>
            <numerusform>Kopiert das Benötigte aus %n Datensatz nach %1.</numerusform>
            <numerusform>Kopiert das Benötigte aus %n Datensätzen nach %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Weights and Biases: %1.</source>
        <translation>Weights and Biases: %1.</translation>
    </message>
    <message>
        <source>Picks its master port from %1.</source>
        <translation>Wählt den Master-Port aus %1.</translation>
    </message>
    <message>
        <source>Uses master port %1, so only one distributed run can go on at a time.</source>
        <translation>Verwendet den Master-Port %1, daher ist nur ein verteilter Lauf zugleich möglich.</translation>
    </message>
    <message>
        <source>The older trainers (MIM-Refiner, UPT) have no defaults, and would also need %1.</source>
        <translation>Die älteren Trainer (MIM-Refiner, UPT) haben keine Standardwerte und bräuchten außerdem %1.</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>Am schnellsten</translation>
    </message>
    <message>
        <source>cuDNN picks its algorithms, and nothing waits for the GPU.</source>
        <translation>cuDNN wählt seine Algorithmen, und nichts wartet auf die GPU.</translation>
    </message>
    <message>
        <source>Reproducible</source>
        <translation>Reproduzierbar</translation>
    </message>
    <message>
        <source>Only deterministic cuDNN algorithms.</source>
        <translation>Nur deterministische cuDNN-Algorithmen.</translation>
    </message>
    <message>
        <source>Find the slow part</source>
        <translation>Langsamen Teil finden</translation>
    </message>
    <message>
        <source>Exact timings of each part of a step, at some cost in speed.</source>
        <translation>Genaue Zeiten für jeden Teil eines Schritts, etwas auf Kosten der Geschwindigkeit.</translation>
    </message>
    <message>
        <source>Nothing was written, so as not to lose what is there. %1</source>
        <translation>Es wurde nichts geschrieben, damit der vorhandene Inhalt nicht verloren geht. %1</translation>
    </message>
    <message>
        <source>the file has changed since it was read</source>
        <translation>die Datei hat sich seit dem Lesen geändert</translation>
    </message>
    <message>
        <source>the record is not a valid event</source>
        <translation>der Eintrag ist kein gültiges Event</translation>
    </message>
    <message>
        <source>Cannot show the data at offset %1 of %2: %3</source>
        <translation>Die Daten bei Offset %1 von %2 können nicht angezeigt werden: %3</translation>
    </message>
    <message>
        <source>PerfZero hands %1 to a shell without quotes, where “%2” has a meaning.</source>
        <translation>PerfZero übergibt %1 ohne Anführungszeichen an eine Shell, in der „%2“ eine besondere Bedeutung hat.</translation>
    </message>
    <message>
        <source>The methods are a list in [ ].</source>
        <translation>Die Methoden sind eine Liste in [ ].</translation>
    </message>
    <message>
        <source>Make it one</source>
        <translation>In Liste umwandeln</translation>
    </message>
    <message>
        <source>A flag&apos;s value is text, even where that text is JSON.</source>
        <translation>Der Wert eines Flags ist Text, auch wenn dieser Text JSON ist.</translation>
    </message>
    <message>
        <source>Make it text</source>
        <translation>In Text umwandeln</translation>
    </message>
    <message>
        <source>PerfZero exits, since it has no flag %1.</source>
        <translation>PerfZero bricht ab, da es kein Flag %1 kennt.</translation>
    </message>
    <message>
        <source>“%1” is neither module.Class.method nor module.Class.filter:REGEX.</source>
        <translation>„%1“ ist weder module.Class.method noch module.Class.filter:REGEX.</translation>
    </message>
    <message>
        <source>The filter is cut at “%1”: a comma always starts another method, even inside brackets.</source>
        <translation>Der Filter wird bei „%1“ abgeschnitten: Ein Komma beginnt immer eine weitere Methode, auch in Klammern.</translation>
    </message>
    <message>
        <source>%1 is listed again, and runs again.</source>
        <translation>%1 ist erneut aufgeführt und läuft erneut.</translation>
    </message>
    <message>
        <source>List each once</source>
        <translation>Jede nur einmal aufführen</translation>
    </message>
    <message>
        <source>With no method, nothing runs.</source>
        <translation>Ohne Methode wird nichts ausgeführt.</translation>
    </message>
    <message>
        <source>With fewer than one trial, nothing runs.</source>
        <translation>Mit weniger als einem Durchgang wird nichts ausgeführt.</translation>
    </message>
    <message>
        <source>Every execution would get this one folder: later methods overwrite earlier ones, and a second trial fails.</source>
        <translation>Alle Ausführungen erhielten diesen einen Ordner: Spätere Methoden überschreiben frühere, und ein zweiter Durchgang schlägt fehl.</translation>
    </message>
    <message>
        <source>Only %1 has an effect.</source>
        <translation>Nur %1 hat eine Wirkung.</translation>
    </message>
    <message>
        <source>To expand a filter, the class is first built without these, so each needs a default.</source>
        <translation>Um einen Filter aufzulösen, wird die Klasse zuerst ohne diese Argumente erzeugt; jedes braucht daher einen Standardwert.</translation>
    </message>
    <message>
        <source>Repository %1 has no URL.</source>
        <translation>Repository %1 hat keine URL.</translation>
    </message>
    <message>
        <source>%1 gives no name for its folder. Remove the final slash.</source>
        <translation>%1 ergibt keinen Ordnernamen. Entfernen Sie den Schrägstrich am Ende.</translation>
    </message>
    <message>
        <source>%1 is never cloned, because an earlier repository has the folder “%2”.</source>
        <translation>%1 wird nie geklont, weil ein früheres Repository den Ordner „%2“ belegt.</translation>
    </message>
    <message>
        <source>%1 is cloned as “%2”, cut at its last dot. End the URL in .git to keep the name.</source>
        <translation>%1 wird als „%2“ geklont, abgeschnitten am letzten Punkt. Lassen Sie die URL auf .git enden, um den Namen zu erhalten.</translation>
    </message>
    <message>
        <source>A commit causes a hard reset of “%1”, which discards any edits there.</source>
        <translation>Ein Commit bewirkt einen Hard Reset von „%1“, der alle Änderungen dort verwirft.</translation>
    </message>
    <message>
        <source>PerfZero cannot fetch %1. It takes gs://, http://, https:// and file://.</source>
        <translation>PerfZero kann %1 nicht abrufen. Es unterstützt gs://, http://, https:// und file://.</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>%1 verwenden</translation>
    </message>
    <message>
        <source>%1 needs a path. Without one it goes to %2, or is skipped.</source>
        <translation>%1 braucht einen Pfad. Ohne Pfad landet der Download in %2 oder wird übersprungen.</translation>
    </message>
    <message>
        <source>%1 is absolute, and so ignores the data folder.</source>
        <translation>%1 ist absolut und ignoriert daher den Datenordner.</translation>
    </message>
    <message>
        <source>This flag is deprecated.</source>
        <translation>Dieses Flag ist veraltet.</translation>
    </message>
    <message>
        <source>Move to Downloads</source>
        <translation>Nach „Downloads“ verschieben</translation>
    </message>
    <message>
        <source>“%1” is not module.function.</source>
        <translation>„%1“ hat nicht die Form module.function.</translation>
    </message>
    <message>
        <source>This is meant to start with gs://.</source>
        <translation>Dies sollte mit gs:// beginnen.</translation>
    </message>
    <message>
        <source>BigQuery needs both a project and a table, or neither.</source>
        <translation>BigQuery braucht sowohl Projekt als auch Tabelle oder keines von beiden.</translation>
    </message>
    <message>
        <source>This must be dataset.table, or the upload fails after the benchmark has run.</source>
        <translation>Dies muss die Form dataset.table haben, sonst schlägt der Upload nach dem Benchmark fehl.</translation>
    </message>
    <message>
        <source>This must be a JSON object in { }.</source>
        <translation>Dies muss ein JSON-Objekt in { } sein.</translation>
    </message>
    <message>
        <source>This is not JSON: %1.</source>
        <translation>Dies ist kein JSON: %1.</translation>
    </message>
    <message>
        <source>Only the text &quot;true&quot; counts, so a paid TPU is created.</source>
        <translation>Nur der Text &quot;true&quot; zählt, daher wird eine kostenpflichtige TPU erstellt.</translation>
    </message>
    <message>
        <source>The TPU still needs: %1.</source>
        <translation>Der TPU fehlt noch: %1.</translation>
    </message>
    <message>
        <source>This is a version %1 benchmark config. This Stepwatch reads version %2.</source>
        <translation>Dies ist eine Benchmark-Konfiguration der Version %1. Dieses Stepwatch liest Version %2.</translation>
    </message>
    <message>
        <source>A benchmark config is a JSON object in { }, or a command line.</source>
        <translation>Eine Benchmark-Konfiguration ist ein JSON-Objekt in { } oder eine Befehlszeile.</translation>
    </message>
    <message>
        <source>--%1 could be any of --%2</source>
        <translation>--%1 ist mehrdeutig: --%2</translation>
    </message>
    <message>
        <source>“%1” is neither a flag nor the value of one</source>
        <translation>„%1“ ist weder ein Flag noch der Wert eines Flags</translation>
    </message>
    <message>
        <source>--%1 is a switch, and takes no value</source>
        <translation>--%1 ist ein Schalter und nimmt keinen Wert an</translation>
    </message>
    <message>
        <source>--%1 needs a value. One that starts with a dash is written --%1=-value</source>
        <translation>--%1 braucht einen Wert. Beginnt er mit einem Bindestrich, schreiben Sie --%1=-Wert</translation>
    </message>
    <message>
        <source>The window “%1” needs whole seconds, from 0.</source>
        <translation>Das Zeitfenster „%1“ braucht ganze Sekunden ab 0.</translation>
    </message>
    <message>
        <source>The window “%1” must begin after the one before it has ended.</source>
        <translation>Das Zeitfenster „%1“ muss nach dem Ende des vorherigen beginnen.</translation>
    </message>
    <message>
        <source>The window “%1” must end after it begins.</source>
        <translation>Das Zeitfenster „%1“ muss nach seinem Beginn enden.</translation>
    </message>
    <message>
        <source>The image cannot be decoded: %1.</source>
        <translation>Das Bild kann nicht dekodiert werden: %1.</translation>
    </message>
    <message>
        <source>The image is not a PNG, JPEG, GIF or BMP.</source>
        <translation>Das Bild ist kein PNG, JPEG, GIF oder BMP.</translation>
    </message>
    <message>
        <source>No run that has this also logs “%1”.</source>
        <translation>Kein Lauf, der dies enthält, loggt auch „%1“.</translation>
    </message>
    <message>
        <source>No run has all of these tags.</source>
        <translation>Kein Lauf hat alle diese Tags.</translation>
    </message>
    <message>
        <source>These logs have no times. Choose another x axis.</source>
        <translation>Diese Logs enthalten keine Zeiten. Wählen Sie eine andere x-Achse.</translation>
    </message>
    <message>
        <source>%1 is of version %2, which needs a newer Stepwatch.</source>
        <translation>%1 hat Version %2 und braucht ein neueres Stepwatch.</translation>
    </message>
    <message>
        <source>%1 is not a JSON object with &quot;version&quot;: %2.</source>
        <translation>%1 ist kein JSON-Objekt mit &quot;version&quot;: %2.</translation>
    </message>
    <message>
        <source>In %1, “%2” has a value of the wrong type.</source>
        <translation>In %1 hat „%2“ einen Wert vom falschen Typ.</translation>
    </message>
    <message>
        <source>The key %1 is repeated. Only its last value counts.</source>
        <translation>Der Schlüssel %1 kommt mehrfach vor. Nur der letzte Wert gilt.</translation>
    </message>
    <message>
        <source>Correct it</source>
        <translation>Korrigieren</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>The job has no profiler config to replace. %1</source>
        <translation>Der Job hat keine Profiler-Konfiguration, die sich ersetzen ließe. %1</translation>
    </message>
    <message>
        <source>Only a run that Stepwatch launched, and that is running, can be profiled.</source>
        <translation>Nur ein von Stepwatch gestarteter Lauf, der gerade läuft, kann profiliert werden.</translation>
    </message>
    <message>
        <source>No hook has been heard from in this run. Launch it with “Tensors and checks”, or, if its script uses smdebug, with a hook config.</source>
        <translation>In diesem Lauf hat sich kein Hook gemeldet. Starten Sie ihn mit „Tensoren und Prüfungen“ oder, wenn sein Skript smdebug nutzt, mit einer Hook-Konfiguration.</translation>
    </message>
    <message>
        <source>smdebug&apos;s timelines are on already. Changing its config now could hang the training.</source>
        <translation>Die Zeitleisten von smdebug sind bereits an. Eine Änderung seiner Konfiguration könnte das Training jetzt zum Hängen bringen.</translation>
    </message>
    <message>
        <source>Letter case does not count, so %1 overrides this key.</source>
        <translation>Groß- und Kleinschreibung zählt nicht, daher überschreibt %1 diesen Schlüssel.</translation>
    </message>
    <message>
        <source>smdebug crashes unless this is a number.</source>
        <translation>smdebug stürzt ab, wenn dies keine Zahl ist.</translation>
    </message>
    <message>
        <source>This is not a whole number.</source>
        <translation>Dies ist keine ganze Zahl.</translation>
    </message>
    <message>
        <source>This is not a number.</source>
        <translation>Dies ist keine Zahl.</translation>
    </message>
    <message>
        <source>smdebug crashes on an infinite number here.</source>
        <translation>smdebug stürzt hier bei einer unendlichen Zahl ab.</translation>
    </message>
    <message>
        <source>The fraction is dropped.</source>
        <translation>Die Nachkommastellen entfallen.</translation>
    </message>
    <message>
        <source>With fewer than one step, nothing is profiled.</source>
        <translation>Mit weniger als einem Schritt wird nichts profiliert.</translation>
    </message>
    <message>
        <source>Steps begin at 0, and the ones before it are lost from the count.</source>
        <translation>Schritte beginnen bei 0; die davor gehen von der Anzahl ab.</translation>
    </message>
    <message>
        <source>Without a number of steps, 0 counts as unset, and nothing is profiled.</source>
        <translation>Ohne eine Anzahl Schritte gilt 0 als nicht gesetzt, und nichts wird profiliert.</translation>
    </message>
    <message>
        <source>Without steps or a time, nothing is profiled.</source>
        <translation>Ohne Schritte oder Zeit wird nichts profiliert.</translation>
    </message>
    <message>
        <source>Profile step 0</source>
        <translation>Schritt 0 profilieren</translation>
    </message>
    <message>
        <source>With this value, nothing is profiled.</source>
        <translation>Mit diesem Wert wird nichts profiliert.</translation>
    </message>
    <message>
        <source>This is thousands of years away. It must be in seconds, not milliseconds.</source>
        <translation>Das liegt Tausende Jahre entfernt. Der Wert muss in Sekunden angegeben sein, nicht in Millisekunden.</translation>
    </message>
    <message>
        <source>This window is already over, so nothing is profiled.</source>
        <translation>Dieses Zeitfenster ist schon vorbei, daher wird nichts profiliert.</translation>
    </message>
    <message>
        <source>Start at once</source>
        <translation>Sofort starten</translation>
    </message>
    <message>
        <source>A duration of 0 means one step.</source>
        <translation>Eine Dauer von 0 bedeutet einen Schritt.</translation>
    </message>
    <message>
        <source>smdebug turns this kind of profiling off.</source>
        <translation>smdebug schaltet diese Art des Profilings aus.</translation>
    </message>
    <message>
        <source>Steps and a time together turn this kind of profiling off.</source>
        <translation>Schritte und Zeit zusammen schalten diese Art des Profilings aus.</translation>
    </message>
    <message>
        <source>Keep the steps</source>
        <translation>Schritte behalten</translation>
    </message>
    <message>
        <source>Anything but %1 turns this kind of profiling off.</source>
        <translation>Alles außer %1 schaltet diese Art des Profilings aus.</translation>
    </message>
    <message>
        <source>pyinstrument ignores the timer.</source>
        <translation>pyinstrument ignoriert den Timer.</translation>
    </message>
    <message>
        <source>smdebug crashes unless this is text in quotes.</source>
        <translation>smdebug stürzt ab, wenn dies kein Text in Anführungszeichen ist.</translation>
    </message>
    <message>
        <source>Once lower-cased, this is not a valid pattern: %1. smdebug turns this kind of profiling off.</source>
        <translation>In Kleinbuchstaben ist dies kein gültiges Muster: %1. smdebug schaltet diese Art des Profilings aus.</translation>
    </message>
    <message>
        <source>smdebug lower-cases the file, so %1 becomes %2.</source>
        <translation>smdebug wandelt die Datei in Kleinbuchstaben um, daher wird %1 zu %2.</translation>
    </message>
    <message>
        <source>smdebug does this only with PyTorch 1.5 to 1.8. Later versions need stepwatch_hook.</source>
        <translation>smdebug kann dies nur mit PyTorch 1.5 bis 1.8. Spätere Versionen brauchen stepwatch_hook.</translation>
    </message>
    <message>
        <source>smdebug does this only with AWS&apos;s own build of PyTorch. Others need stepwatch_hook.</source>
        <translation>smdebug kann dies nur mit dem PyTorch-Build von AWS. Andere brauchen stepwatch_hook.</translation>
    </message>
    <message>
        <source>Rewrite it</source>
        <translation>Umschreiben</translation>
    </message>
    <message>
        <source>smdebug crashes unless this is a string that holds a dict.</source>
        <translation>smdebug stürzt ab, wenn dies kein String ist, der ein dict enthält.</translation>
    </message>
    <message>
        <source>smdebug runs this text as Python, and it is not a plain literal: %1.</source>
        <translation>smdebug führt diesen Text als Python aus, und er ist kein reines Literal: %1.</translation>
    </message>
    <message>
        <source>Only a dict with steps or a time turns this kind of profiling on.</source>
        <translation>Nur ein dict mit Schritten oder einer Zeit schaltet diese Art des Profilings ein.</translation>
    </message>
    <message>
        <source>smdebug cannot write anything unless this is a path in quotes.</source>
        <translation>smdebug kann nichts schreiben, wenn dies kein Pfad in Anführungszeichen ist.</translation>
    </message>
    <message>
        <source>smdebug lower-cases the file, and so writes to %1.</source>
        <translation>smdebug wandelt die Datei in Kleinbuchstaben um und schreibt daher nach %1.</translation>
    </message>
    <message>
        <source>Use lower case</source>
        <translation>Kleinbuchstaben verwenden</translation>
    </message>
    <message>
        <source>smdebug drops the folder and all three limits, and writes to %1.</source>
        <translation>smdebug verwirft den Ordner und alle drei Limits und schreibt nach %1.</translation>
    </message>
    <message>
        <source>smdebug crashes unless this is an object in { }.</source>
        <translation>smdebug stürzt ab, wenn dies kein Objekt in { } ist.</translation>
    </message>
    <message>
        <source>%1 is ignored here. Only %2 at the top of the file turns profiling off.</source>
        <translation>%1 wird hier ignoriert. Nur %2 auf der obersten Ebene der Datei schaltet das Profiling aus.</translation>
    </message>
    <message>
        <source>Turn profiling off</source>
        <translation>Profiling ausschalten</translation>
    </message>
    <message>
        <source>%1 counts only inside %2.</source>
        <translation>%1 gilt nur innerhalb von %2.</translation>
    </message>
    <message>
        <source>Move it there</source>
        <translation>Dorthin verschieben</translation>
    </message>
    <message>
        <source>Any text turns profiling off, even &quot;false&quot;.</source>
        <translation>Jeder Text schaltet das Profiling aus, sogar &quot;false&quot;.</translation>
    </message>
    <message>
        <source>A profiler config is an object in { }. Anything else turns profiling off.</source>
        <translation>Eine Profiler-Konfiguration ist ein Objekt in { }. Alles andere schaltet das Profiling aus.</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>One step from %1</source>
        <translation>Ein Schritt ab %1</translation>
    </message>
    <message>
        <source>%1 s from %2</source>
        <translation>%1 s ab %2</translation>
    </message>
    <message>
        <source>No step</source>
        <translation>Kein Schritt</translation>
    </message>
    <message>
        <source>Steps %1 to %2</source>
        <translation>Schritte %1 bis %2</translation>
    </message>
    <message>
        <source>Profiling is off.</source>
        <translation>Profiling ist aus.</translation>
    </message>
    <message>
        <source>Timeline: Every step</source>
        <translation>Zeitleiste: Jeder Schritt</translation>
    </message>
    <message>
        <source>Only when this is empty does the output go safely into the run&apos;s folder.</source>
        <translation>Nur wenn dies leer ist, landet die Ausgabe sicher im Ordner des Laufs.</translation>
    </message>
    <message>
        <source>Profile steps 5 to 10</source>
        <translation>Schritte 5 bis 10 profilieren</translation>
    </message>
    <message>
        <source>Every Python call in six steps, once the warm-up is over.</source>
        <translation>Jeder Python-Aufruf in sechs Schritten, nach dem Warm-up.</translation>
    </message>
    <message>
        <source>Time every step</source>
        <translation>Jeden Schritt messen</translation>
    </message>
    <message>
        <source>Only the timeline of steps and forward passes, which costs little.</source>
        <translation>Nur die Zeitleiste der Schritte und Forward-Pässe, was wenig kostet.</translation>
    </message>
    <message>
        <source>Find slow Python code</source>
        <translation>Langsamen Python-Code finden</translation>
    </message>
    <message>
        <source>Sampled call trees of steps 10 to 29, from pyinstrument.</source>
        <translation>Gesampelte Aufrufbäume der Schritte 10 bis 29, von pyinstrument.</translation>
    </message>
    <message>
        <source>Find where the job waits</source>
        <translation>Finden, wo der Job wartet</translation>
    </message>
    <message>
        <source>Time off the CPU in steps 10 to 19: disk, network and locks.</source>
        <translation>Zeit außerhalb der CPU in den Schritten 10 bis 19: Datenträger, Netzwerk und Locks.</translation>
    </message>
    <message>
        <source>Explain a slow start</source>
        <translation>Langsamen Start erklären</translation>
    </message>
    <message>
        <source>Sampled call trees of the setup and the first minute of steps.</source>
        <translation>Gesampelte Aufrufbäume der Vorbereitung und der Schritte der ersten Minute.</translation>
    </message>
    <message>
        <source>Operators and data loading</source>
        <translation>Operatoren und Laden der Daten</translation>
    </message>
    <message>
        <source>Steps 5 to 10 in detail, for TensorFlow or AWS&apos;s PyTorch 1.5 to 1.8.</source>
        <translation>Schritte 5 bis 10 im Detail, für TensorFlow oder PyTorch 1.5 bis 1.8 von AWS.</translation>
    </message>
    <message>
        <source>it is longer than %1 characters</source>
        <translation>er ist länger als %1 Zeichen</translation>
    </message>
    <message>
        <source>Python refuses a NUL character</source>
        <translation>Python lehnt ein NUL-Zeichen ab</translation>
    </message>
    <message>
        <source>Python refuses an indented first line</source>
        <translation>Python lehnt eine eingerückte erste Zeile ab</translation>
    </message>
    <message>
        <source>the end</source>
        <translation>das Ende</translation>
    </message>
    <message>
        <source>at character %1, %2</source>
        <translation>bei Zeichen %1: %2</translation>
    </message>
    <message>
        <source>the text ends where %1 belongs</source>
        <translation>der Text endet, wo %1 stehen müsste</translation>
    </message>
    <message>
        <source>%1 without quotes would be run as code</source>
        <translation>%1 würde ohne Anführungszeichen als Code ausgeführt</translation>
    </message>
    <message>
        <source>“%1” stands where %2 belongs</source>
        <translation>„%1“ steht, wo %2 stehen müsste</translation>
    </message>
    <message>
        <source>it is nested more than %1 levels deep</source>
        <translation>die Verschachtelung ist tiefer als %1 Ebenen</translation>
    </message>
    <message>
        <source>a list or dict ends that Python cannot use as a key or put in a set</source>
        <translation>hier endet eine Liste oder ein dict; beides kann Python weder als Schlüssel noch in einem set verwenden</translation>
    </message>
    <message>
        <source>a comma or a closing bracket</source>
        <translation>ein Komma oder eine schließende Klammer</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>ein Wert</translation>
    </message>
    <message>
        <source>Python refuses a whole number with a leading zero</source>
        <translation>Python lehnt eine ganze Zahl mit führender Null ab</translation>
    </message>
    <message>
        <source>a string lacks its closing quote</source>
        <translation>einem String fehlt das schließende Anführungszeichen</translation>
    </message>
    <message>
        <source>\%1 lacks its hexadecimal digits</source>
        <translation>nach \%1 fehlen die Hexadezimalziffern</translation>
    </message>
    <message>
        <source>it is not a table of functions</source>
        <translation>es ist keine Tabelle von Funktionen</translation>
    </message>
    <message>
        <source>%1 at offset %2</source>
        <translation>%1 bei Offset %2</translation>
    </message>
    <message>
        <source>it has no root_frame</source>
        <translation>es hat keinen root_frame</translation>
    </message>
    <message>
        <source>The profile %1 cannot be read: %2.</source>
        <translation>Das Profil %1 kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>Python has no “%1” in its regular expressions</source>
        <translation>Python kennt „%1“ in regulären Ausdrücken nicht</translation>
    </message>
    <message>
        <source>since Python 3.11, “%1” may stand only at the start</source>
        <translation>seit Python 3.11 darf „%1“ nur am Anfang stehen</translation>
    </message>
    <message>
        <source>This refers back to itself.</source>
        <translation>Dies verweist auf sich selbst.</translation>
    </message>
    <message>
        <source>A ${ lacks its closing }.</source>
        <translation>Einem ${ fehlt die schließende }.</translation>
    </message>
    <message>
        <source>The trainer cannot resolve %1.</source>
        <translation>Der Trainer kann %1 nicht auflösen.</translation>
    </message>
    <message>
        <source>The trainer runs this as Python. Stepwatch does not, and cannot check it.</source>
        <translation>Der Trainer führt dies als Python aus. Stepwatch tut das nicht und kann es nicht prüfen.</translation>
    </message>
    <message>
        <source>%1 cannot name a key: each part must be a letter followed by letters, digits or _.</source>
        <translation>%1 ist kein gültiger Schlüsselname: Jeder Teil muss aus einem Buchstaben bestehen, gefolgt von Buchstaben, Ziffern oder _.</translation>
    </message>
    <message>
        <source>There is no key %1 to refer to.</source>
        <translation>Es gibt keinen Schlüssel %1, auf den verwiesen werden könnte.</translation>
    </message>
    <message>
        <source>Expected a number from 0 to 1e308, not %1.</source>
        <translation>Erwartet wird eine Zahl von 0 bis 1e308, nicht %1.</translation>
    </message>
    <message>
        <source>These rules are of version %1, which needs a newer Stepwatch.</source>
        <translation>Diese Regeln haben die Version %1 und benötigen ein neueres Stepwatch.</translation>
    </message>
    <message>
        <source>A rules file is a JSON object with &quot;version&quot;: %1.</source>
        <translation>Eine Regeldatei ist ein JSON-Objekt mit &quot;version&quot;: %1.</translation>
    </message>
    <message>
        <source>%1 was launched by another user.</source>
        <translation>%1 wurde von einem anderen Benutzer gestartet.</translation>
    </message>
    <message>
        <source>Cannot stop %1. It is a copy, made while the run was going.</source>
        <translation>%1 kann nicht gestoppt werden. Es ist eine Kopie, die während des Laufs erstellt wurde.</translation>
    </message>
    <message>
        <source>Process %1 of %2 did not end, even when killed.</source>
        <translation>Prozess %1 von %2 ließ sich auch zwangsweise nicht beenden.</translation>
    </message>
    <message>
        <source>%1 is a copy of the folder that job %2 belongs to.</source>
        <translation>%1 ist eine Kopie des Ordners, zu dem Job %2 gehört.</translation>
    </message>
    <message>
        <source>Slurm has been told to cancel %1, but has not ended it yet.</source>
        <translation>Slurm soll %1 abbrechen, hat den Job aber noch nicht beendet.</translation>
    </message>
    <message>
        <source>%1 is still starting. Try again in a moment.</source>
        <translation>%1 startet noch. Versuchen Sie es gleich noch einmal.</translation>
    </message>
    <message>
        <source>Cannot stop %1. %2</source>
        <translation>%1 kann nicht gestoppt werden. %2</translation>
    </message>
    <message>
        <source>%1 is waiting in the queue already.</source>
        <translation>%1 steht bereits in der Warteschlange.</translation>
    </message>
    <message>
        <source>%1 may still be going. Stop it first.</source>
        <translation>%1 läuft möglicherweise noch. Stoppen Sie den Lauf zuerst.</translation>
    </message>
    <message>
        <source>%1 was renamed or not made by Stepwatch, so it is yours to delete.</source>
        <translation>%1 wurde umbenannt oder nicht von Stepwatch erstellt; das Löschen bleibt daher Ihnen überlassen.</translation>
    </message>
    <message>
        <source>Cannot delete %1: %2</source>
        <translation>%1 kann nicht gelöscht werden: %2</translation>
    </message>
    <message>
        <source>Hyperparameters</source>
        <translation>Hyperparameter</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Umgebung</translation>
    </message>
    <message>
        <source>A run file is a JSON object in { }.</source>
        <translation>Eine Laufdatei ist ein JSON-Objekt in { }.</translation>
    </message>
    <message>
        <source>This is a version %1 run file, which needs a newer Stepwatch. This one reads version %2.</source>
        <translation>Dies ist eine Laufdatei der Version %1, die ein neueres Stepwatch benötigt. Dieses liest Version %2.</translation>
    </message>
    <message>
        <source>A run file needs &quot;version&quot;: %1.</source>
        <translation>Eine Laufdatei benötigt &quot;version&quot;: %1.</translation>
    </message>
    <message>
        <source>A run file needs a command, such as [&quot;python3&quot;, &quot;train.py&quot;].</source>
        <translation>Eine Laufdatei benötigt einen Befehl, etwa [&quot;python3&quot;, &quot;train.py&quot;].</translation>
    </message>
    <message>
        <source>%1 is your home on this machine. For the one on %2, write %3.</source>
        <translation>%1 ist Ihr Home-Ordner auf diesem Rechner. Für den auf %2 schreiben Sie %3.</translation>
    </message>
    <message>
        <source>The layout has too few processes for %1 hosts.</source>
        <translation>Das Layout hat zu wenige Prozesse für %1 Hosts.</translation>
    </message>
    <message numerus="yes">
        <source>%1 needs %n GPU(s) on a node.</source>
        <translation>
            <numerusform>%1 benötigt %n GPU je Knoten.</numerusform>
            <numerusform>%1 benötigt %n GPUs je Knoten.</numerusform>
        </translation>
    </message>
    <message>
        <source>The layout adds torchrun itself. Write the command of one rank, such as python3 train.py.</source>
        <translation>Das Layout ergänzt torchrun selbst. Geben Sie den Befehl eines einzelnen Ranks an, etwa python3 train.py.</translation>
    </message>
    <message>
        <source>The layout sets %1 for each process.</source>
        <translation>Das Layout setzt %1 für jeden Prozess.</translation>
    </message>
    <message>
        <source>Enter the command that starts the training.</source>
        <translation>Geben Sie den Befehl ein, der das Training startet.</translation>
    </message>
    <message>
        <source>With %1, Python does not load the hook, and nothing is recorded.</source>
        <translation>Mit %1 lädt Python den Hook nicht, und nichts wird aufgezeichnet.</translation>
    </message>
    <message>
        <source>This is a copy, made while the run was going.</source>
        <translation>Dies ist eine Kopie, die während des Laufs erstellt wurde.</translation>
    </message>
    <message>
        <source>It is waiting for an earlier run of its sweep to end.</source>
        <translation>Der Lauf wartet auf das Ende eines früheren Laufs seines Sweeps.</translation>
    </message>
    <message>
        <source>Its start script was killed, and it goes on unsupervised.</source>
        <translation>Das Startskript wurde zwangsweise beendet, und der Lauf geht unüberwacht weiter.</translation>
    </message>
    <message>
        <source>Its process “%1” vanished from %2, which may have restarted.</source>
        <translation>Der Prozess „%1“ ist von %2 verschwunden; vielleicht gab es dort einen Neustart.</translation>
    </message>
    <message>
        <source>Its process “%1” failed first, with exit code %2.</source>
        <translation>Der Prozess „%1“ schlug zuerst fehl, mit Exit-Code %2.</translation>
    </message>
    <message>
        <source>There is no record that it started.</source>
        <translation>Es ist kein Start verzeichnet.</translation>
    </message>
    <message>
        <source>It was started on %1, and has recorded no end.</source>
        <translation>Der Lauf wurde auf %1 gestartet; ein Ende ist nicht verzeichnet.</translation>
    </message>
    <message>
        <source>Its processes are gone, and no exit code was recorded.</source>
        <translation>Die Prozesse existieren nicht mehr, und es ist kein Exit-Code verzeichnet.</translation>
    </message>
    <message>
        <source>The machine restarted before its turn came.</source>
        <translation>Der Rechner wurde neu gestartet, bevor der Lauf an der Reihe war.</translation>
    </message>
    <message>
        <source>The machine restarted while it was running.</source>
        <translation>Der Rechner wurde während des Laufs neu gestartet.</translation>
    </message>
    <message>
        <source>“%1” takes too long to match “%2”.</source>
        <translation>„%1“ braucht für den Abgleich mit „%2“ zu lange.</translation>
    </message>
    <message>
        <source>%1 is not a run that Stepwatch launched. %2</source>
        <translation>%1 ist kein von Stepwatch gestarteter Lauf. %2</translation>
    </message>
    <message>
        <source>%1 was made by a newer Stepwatch (layout %2).</source>
        <translation>%1 wurde von einer neueren Stepwatch-Version erstellt (Layout %2).</translation>
    </message>
    <message>
        <source>%1 is damaged: it needs a layout, an attempt and a host.</source>
        <translation>%1 ist beschädigt: Layout, Versuch und Host müssen angegeben sein.</translation>
    </message>
    <message>
        <source>The hook in “%1”: %2</source>
        <translation>Der Hook in „%1“: %2</translation>
    </message>
    <message>
        <source>%1 has more series than the limit of %2. The later ones are left out.</source>
        <translation>%1 überschreitet das Limit von %2 Datenreihen. Die späteren werden ausgelassen.</translation>
    </message>
    <message>
        <source>A null in a schedule stands for the default, which the API cannot say. Write the number.</source>
        <translation>In einem Zeitplan steht null für den Standard, was die API nicht ausdrücken kann. Geben Sie die Zahl an.</translation>
    </message>
    <message>
        <source>SageMaker takes only %1.</source>
        <translation>SageMaker akzeptiert nur %1.</translation>
    </message>
    <message>
        <source>Left out, because the API has no such member.</source>
        <translation>Ausgelassen, weil die API kein solches Feld hat.</translation>
    </message>
    <message>
        <source>This has %1 characters, and SageMaker takes at most %2.</source>
        <translation>Dies hat %1 Zeichen, SageMaker akzeptiert aber höchstens %2.</translation>
    </message>
    <message>
        <source>SageMaker takes no empty name.</source>
        <translation>SageMaker akzeptiert keinen leeren Namen.</translation>
    </message>
    <message>
        <source>This has %1 entries, and SageMaker takes at most %2.</source>
        <translation>Dies hat %1 Einträge, SageMaker akzeptiert aber höchstens %2.</translation>
    </message>
    <message>
        <source>SageMaker needs a place for the output, such as s3://bucket/folder.</source>
        <translation>SageMaker braucht einen Ort für die Ausgabe, etwa s3://bucket/ordner.</translation>
    </message>
    <message>
        <source>Left out, because %1 means nothing to SageMaker.</source>
        <translation>Ausgelassen, weil %1 für SageMaker keine Bedeutung hat.</translation>
    </message>
    <message>
        <source>Left out, because the API takes only strings, and smdebug no string here.</source>
        <translation>Ausgelassen, weil die API nur Strings akzeptiert, smdebug hier aber keinen.</translation>
    </message>
    <message>
        <source>There is neither a hook config nor a profiler config to export.</source>
        <translation>Es gibt weder eine Hook- noch eine Profiler-Konfiguration zum Exportieren.</translation>
    </message>
    <message>
        <source>This has neither a %1 nor a %2.</source>
        <translation>Dies enthält weder %1 noch %2.</translation>
    </message>
    <message>
        <source>%1 has rows with another number of cells than its header, which are left out. The first is that of %2.</source>
        <translation>%1 enthält Zeilen mit einer anderen Zellenzahl als die Kopfzeile; sie werden ausgelassen. Die erste ist die von %2.</translation>
    </message>
    <message>
        <source>%1 has no header. Name its %2 columns, timestamp among them, with GPU log columns or --columns.</source>
        <translation>%1 hat keine Kopfzeile. Benennen Sie die %2 Spalten, darunter timestamp, mit „GPU-Log-Spalten“ oder --columns.</translation>
    </message>
    <message>
        <source>%1 on %2 has failed, and says that it requires a reset.</source>
        <translation>%1 auf %2 ist ausgefallen und meldet, dass ein Reset nötig ist.</translation>
    </message>
    <message>
        <source>%1 on %2 tells no utilisation. That is so when MIG has split it into slices; its memory, power and temperature are those of the whole card.</source>
        <translation>%1 auf %2 meldet keine Auslastung. Das ist der Fall, wenn MIG sie in Slices aufgeteilt hat; Speicher, Leistung und Temperatur gelten für die ganze Karte.</translation>
    </message>
    <message>
        <source>Save as %1</source>
        <translation>Als %1 speichern</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>Speichere %1…</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>The file was not saved</source>
        <translation>Die Datei wurde nicht gespeichert</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Kopiert.</translation>
    </message>
    <message>
        <source>A command ended with status %1.</source>
        <translation>Ein Befehl endete mit Status %1.</translation>
    </message>
    <message>
        <source>No answer came.</source>
        <translation>Es kam keine Antwort.</translation>
    </message>
    <message>
        <source>No shell runs this command, so %1 is not expanded. Write the value, or use single quotes to pass it on as it is.</source>
        <translation>Keine Shell führt diesen Befehl aus, daher wird %1 nicht aufgelöst. Geben Sie den Wert an oder verwenden Sie einfache Anführungszeichen, um es unverändert weiterzugeben.</translation>
    </message>
    <message>
        <source>%1 would end the command here. Put the word that holds it in quotes.</source>
        <translation>%1 würde den Befehl hier beenden. Setzen Sie das betreffende Wort in Anführungszeichen.</translation>
    </message>
    <message>
        <source>%1 needs a shell. Put the command in a script, or write sh -c &apos;…&apos;.</source>
        <translation>%1 braucht eine Shell. Legen Sie den Befehl in ein Skript oder schreiben Sie sh -c &apos;…&apos;.</translation>
    </message>
    <message>
        <source>The %1 at column %2 is never closed.</source>
        <translation>Das %1 in Spalte %2 wird nie geschlossen.</translation>
    </message>
    <message>
        <source>This file must be a JSON object in { }.</source>
        <translation>Diese Datei muss ein JSON-Objekt in { } sein.</translation>
    </message>
    <message>
        <source>Without %1, this file has no effect.</source>
        <translation>Ohne %1 hat diese Datei keine Wirkung.</translation>
    </message>
    <message>
        <source>smdebug ignores this folder unless %1 is set.</source>
        <translation>smdebug ignoriert diesen Ordner, wenn %1 nicht gesetzt ist.</translation>
    </message>
    <message>
        <source>Set it</source>
        <translation>Setzen</translation>
    </message>
    <message>
        <source>Other jobs go first.</source>
        <translation>Andere Jobs haben Vorrang.</translation>
    </message>
    <message>
        <source>The nodes that it needs are busy.</source>
        <translation>Die benötigten Knoten sind belegt.</translation>
    </message>
    <message>
        <source>It may not start yet.</source>
        <translation>Der Job darf noch nicht starten.</translation>
    </message>
    <message>
        <source>An earlier run of its sweep has to end first.</source>
        <translation>Zuerst muss ein früherer Lauf des Sweeps enden.</translation>
    </message>
    <message>
        <source>It is held until you release it.</source>
        <translation>Der Job wird zurückgehalten, bis Sie ihn freigeben.</translation>
    </message>
    <message>
        <source>An administrator holds it.</source>
        <translation>Ein Administrator hält den Job zurück.</translation>
    </message>
    <message>
        <source>It asks for more time than the partition allows, and will never start.</source>
        <translation>Der Job fordert mehr Zeit an, als die Partition erlaubt, und wird nie starten.</translation>
    </message>
    <message>
        <source>It asks for more nodes than the partition allows, and will never start.</source>
        <translation>Der Job fordert mehr Knoten an, als die Partition erlaubt, und wird nie starten.</translation>
    </message>
    <message>
        <source>It asks for more than the partition has, and will never start.</source>
        <translation>Der Job fordert mehr an, als die Partition hat, und wird nie starten.</translation>
    </message>
    <message>
        <source>Slurm says %1.</source>
        <translation>Slurm meldet %1.</translation>
    </message>
    <message>
        <source>%1 (%2 in Slurm).</source>
        <translation>%1 (%2 in Slurm).</translation>
    </message>
    <message>
        <source>It is expected to start at %1.</source>
        <translation>Voraussichtlicher Start: %1.</translation>
    </message>
    <message>
        <source>Slurm ended it at its time limit.</source>
        <translation>Slurm hat den Job an seinem Zeitlimit beendet.</translation>
    </message>
    <message>
        <source>It used more memory than it had asked Slurm for.</source>
        <translation>Der Job hat mehr Speicher belegt, als er bei Slurm angefordert hatte.</translation>
    </message>
    <message>
        <source>One of its nodes failed.</source>
        <translation>Einer der Knoten ist ausgefallen.</translation>
    </message>
    <message>
        <source>One of its nodes did not boot.</source>
        <translation>Einer der Knoten ist nicht hochgefahren.</translation>
    </message>
    <message>
        <source>Slurm ended it at its deadline.</source>
        <translation>Slurm hat den Job zu seiner Deadline beendet.</translation>
    </message>
    <message>
        <source>Slurm gave its nodes to another job.</source>
        <translation>Slurm hat die Knoten an einen anderen Job vergeben.</translation>
    </message>
    <message>
        <source>It was cancelled in Slurm.</source>
        <translation>Der Job wurde in Slurm abgebrochen.</translation>
    </message>
    <message>
        <source>Slurm says FAILED, and its command recorded no end.</source>
        <translation>Slurm meldet FAILED, und für den Befehl ist kein Ende verzeichnet.</translation>
    </message>
    <message>
        <source>It is being requeued.</source>
        <translation>Der Job wird neu eingereiht.</translation>
    </message>
    <message>
        <source>It runs on %1.</source>
        <translation>Der Job läuft auf %1.</translation>
    </message>
    <message>
        <source>Slurm no longer knows the job, and it recorded no end.</source>
        <translation>Slurm kennt den Job nicht mehr, und es ist kein Ende verzeichnet.</translation>
    </message>
    <message>
        <source>Slurm no longer knows the job, and there is no record that it started.</source>
        <translation>Slurm kennt den Job nicht mehr, und es ist kein Start verzeichnet.</translation>
    </message>
    <message>
        <source>There is no record that it was submitted.</source>
        <translation>Es ist nicht verzeichnet, dass der Job eingereicht wurde.</translation>
    </message>
    <message>
        <source>Slurm cannot be asked: %1</source>
        <translation>Slurm kann nicht abgefragt werden: %1</translation>
    </message>
    <message>
        <source>Its processes on the other nodes did not start, or were lost. %1</source>
        <translation>Seine Prozesse auf den anderen Knoten sind nicht gestartet oder gingen verloren. %1</translation>
    </message>
    <message>
        <source>smdebug takes this for %1.</source>
        <translation>smdebug deutet dies als %1.</translation>
    </message>
    <message>
        <source>With this, smdebug&apos;s get_hook returns nothing, and no tensors are saved.</source>
        <translation>Damit gibt get_hook von smdebug nichts zurück, und es werden keine Tensoren gespeichert.</translation>
    </message>
    <message>
        <source>The login was cancelled.</source>
        <translation>Die Anmeldung wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Its host key has changed, which may mean an attack. Ask its administrator, and only then remove the old key with ssh-keygen -R.</source>
        <translation>Der Host-Schlüssel hat sich geändert, was auf einen Angriff hindeuten kann. Fragen Sie beim Administrator nach und entfernen Sie erst dann den alten Schlüssel mit ssh-keygen -R.</translation>
    </message>
    <message>
        <source>The connection was closed.</source>
        <translation>Die Verbindung wurde geschlossen.</translation>
    </message>
    <message>
        <source>“%1” is not a host. Write a name from your SSH config, or user@host.</source>
        <translation>„%1“ ist kein Host. Geben Sie einen Namen aus Ihrer SSH-Konfiguration oder user@host an.</translation>
    </message>
    <message>
        <source>The connection to %1 was lost. %2</source>
        <translation>Die Verbindung zu %1 ist abgebrochen. %2</translation>
    </message>
    <message>
        <source>Cannot connect to %1. %2</source>
        <translation>Keine Verbindung zu %1 möglich. %2</translation>
    </message>
    <message>
        <source>A strategy needs a name.</source>
        <translation>Eine Strategie braucht einen Namen.</translation>
    </message>
    <message>
        <source>%1 needs a list of one or more values.</source>
        <translation>%1 braucht eine Liste mit mindestens einem Wert.</translation>
    </message>
    <message>
        <source>Nothing would vary. Write --%1 for a flag, or put {%1} into the command or a variable.</source>
        <translation>Nichts würde variieren. Schreiben Sie --%1 für ein Flag oder setzen Sie {%1} in den Befehl oder eine Variable ein.</translation>
    </message>
    <message>
        <source>“%1” is neither a layout nor a group of them.</source>
        <translation>„%1“ ist weder ein Layout noch eine Gruppe von Layouts.</translation>
    </message>
    <message>
        <source>That makes %1 runs, and a sweep may have %2.</source>
        <translation>Das ergibt %1 Läufe, ein Sweep darf aber höchstens %2 haben.</translation>
    </message>
    <message>
        <source>A sweep runs on one host, or on Slurm.</source>
        <translation>Ein Sweep läuft auf einem einzigen Host oder über Slurm.</translation>
    </message>
    <message>
        <source>%1 would not reach the command in quotes. Name it %2 here, and write %1 {%2} there.</source>
        <translation>%1 würde den Befehl in Anführungszeichen nicht erreichen. Nennen Sie es hier %2 und schreiben Sie dort %1 {%2}.</translation>
    </message>
    <message>
        <source>%1 would not reach the program, since %2 does not read it. Pass the arguments on there with &quot;$@&quot;. Or name it %3 here, and give the script {%3} in a variable.</source>
        <translation>%1 würde das Programm nicht erreichen, da %2 es nicht liest. Reichen Sie die Argumente dort mit &quot;$@&quot; weiter. Oder nennen Sie es hier %3 und geben Sie dem Skript {%3} in einer Variablen.</translation>
    </message>
    <message>
        <source>A quote or a bracket is never closed.</source>
        <translation>Ein Anführungszeichen oder eine Klammer wird nie geschlossen.</translation>
    </message>
    <message>
        <source>Is %1 one value or several? Put one value in quotes, and a space between two.</source>
        <translation>Ist %1 ein Wert oder mehrere? Setzen Sie einen Wert in Anführungszeichen und zwischen zwei ein Leerzeichen.</translation>
    </message>
    <message>
        <source>%1 would not reach the program, since %2 gives it a value of its own. Put &quot;$@&quot; after that. Or name it %3 here, and give the script {%3} in a variable.</source>
        <translation>%1 würde das Programm nicht erreichen, da %2 ihm einen eigenen Wert gibt. Setzen Sie &quot;$@&quot; dahinter. Oder nennen Sie es hier %3 und geben Sie dem Skript {%3} in einer Variablen.</translation>
    </message>
    <message>
        <source>The code changed while this run&apos;s sweep was going, so its runs may not be comparable. This one ran version %1 of %2.</source>
        <translation>Der Code hat sich während des Sweeps dieses Laufs geändert, daher sind dessen Läufe womöglich nicht vergleichbar. Dieser lief mit Version %1 von %2.</translation>
    </message>
    <message>
        <source>line %1, column %2: %3</source>
        <translation>Zeile %1, Spalte %2: %3</translation>
    </message>
    <message>
        <source>An entry cannot contain “%1”, which would split it.</source>
        <translation>Ein Eintrag darf kein „%1“ enthalten, da es ihn aufteilen würde.</translation>
    </message>
    <message>
        <source>Row %1 needs a name.</source>
        <translation>Zeile %1 braucht einen Namen.</translation>
    </message>
    <message>
        <source>%1 is set twice.</source>
        <translation>%1 ist doppelt gesetzt.</translation>
    </message>
    <message>
        <source>the comma in “%1” could be a decimal mark or could group digits</source>
        <translation>das Komma in „%1“ könnte ein Dezimal- oder ein Tausendertrennzeichen sein</translation>
    </message>
    <message>
        <source>the point in “%1” could be a decimal mark or could group digits</source>
        <translation>der Punkt in „%1“ könnte ein Dezimal- oder ein Tausendertrennzeichen sein</translation>
    </message>
    <message>
        <source>“%1” is not an option such as --qos=high.</source>
        <translation>„%1“ ist keine Option wie --qos=high.</translation>
    </message>
    <message>
        <source>%1 cannot be added, since Stepwatch decides that itself.</source>
        <translation>%1 kann nicht hinzugefügt werden, da Stepwatch das selbst festlegt.</translation>
    </message>
    <message>
        <source>A target needs a kind.</source>
        <translation>Für ein Ziel muss die Art angegeben sein.</translation>
    </message>
    <message>
        <source>Choose the host to run on.</source>
        <translation>Wählen Sie den Host für die Ausführung.</translation>
    </message>
    <message>
        <source>%1 is listed twice.</source>
        <translation>%1 ist doppelt aufgeführt.</translation>
    </message>
    <message>
        <source>Write a number, or a type and a number such as a100:2.</source>
        <translation>Geben Sie eine Zahl an oder Typ und Zahl wie a100:2.</translation>
    </message>
    <message>
        <source>Write a size such as 500M or 64G.</source>
        <translation>Geben Sie eine Größe wie 500M oder 64G an.</translation>
    </message>
    <message>
        <source>Write minutes, hours:minutes:seconds, or days-hours.</source>
        <translation>Geben Sie Minuten, Stunden:Minuten:Sekunden oder Tage-Stunden an.</translation>
    </message>
    <message>
        <source>Expected a whole number from %1 to %2.</source>
        <translation>Erwartet wird eine ganze Zahl von %1 bis %2.</translation>
    </message>
    <message>
        <source>“%1” is not a path within the working folder.</source>
        <translation>„%1“ ist kein Pfad innerhalb des Arbeitsordners.</translation>
    </message>
    <message>
        <source>it has more spans than the limit of %1</source>
        <translation>er überschreitet das Limit von %1 Spans</translation>
    </message>
    <message>
        <source>it is larger than the limit of 4 GB</source>
        <translation>er überschreitet das Limit von 4 GB</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>it has no list of events</source>
        <translation>er enthält keine Liste von Events</translation>
    </message>
    <message>
        <source>it is cut off at offset %1</source>
        <translation>er ist bei Offset %1 abgeschnitten</translation>
    </message>
    <message>
        <source>%1 of its events are not JSON</source>
        <translation>%1 seiner Events sind kein JSON</translation>
    </message>
    <message>
        <source>The trace %1 cannot be read: %2.</source>
        <translation>Der Trace %1 kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>Only part of the trace %1 is shown: %2.</source>
        <translation>Der Trace %1 wird nur teilweise angezeigt: %2.</translation>
    </message>
    <message>
        <source>The trace %1 is left out: the run has more spans than the limit of %2. Open it by itself.</source>
        <translation>Der Trace %1 wird ausgelassen: Der Lauf überschreitet das Limit von %2 Spans. Öffnen Sie den Trace einzeln.</translation>
    </message>
    <message>
        <source>the profiler recorded no time for %1 of its spans</source>
        <translation>der Profiler hat für %1 seiner Spans keine Zeit aufgezeichnet</translation>
    </message>
    <message>
        <source>one event is longer than the limit of 16 MB</source>
        <translation>ein Event überschreitet das Limit von 16 MB</translation>
    </message>
    <message>
        <source>it is not JSON at offset %1</source>
        <translation>bei Offset %1 steht kein JSON</translation>
    </message>
    <message>
        <source>The trainer silently ignores %1.</source>
        <translation>Der Trainer ignoriert %1 stillschweigend.</translation>
    </message>
    <message>
        <source>These trainers start one process for each device by themselves. Leave torchrun out.</source>
        <translation>Diese Trainer starten selbst einen Prozess je Gerät. Lassen Sie torchrun weg.</translation>
    </message>
    <message>
        <source>The trainer takes only one of %1.</source>
        <translation>Der Trainer akzeptiert nur eines von %1.</translation>
    </message>
    <message>
        <source>On the CPU, the trainer needs --devices.</source>
        <translation>Auf der CPU braucht der Trainer --devices.</translation>
    </message>
    <message>
        <source>The Machine page overrides %1.</source>
        <translation>Die Seite „Rechner“ hat Vorrang vor %1.</translation>
    </message>
    <message>
        <source>%1 cannot override %2. Turn it off on the Machine page.</source>
        <translation>%1 kann %2 nicht überschreiben. Schalten Sie es auf der Seite „Rechner“ aus.</translation>
    </message>
    <message>
        <source>MASTER_PORT overrides the port on the Machine page.</source>
        <translation>MASTER_PORT hat Vorrang vor dem Port auf der Seite „Rechner“.</translation>
    </message>
    <message>
        <source>the entry is too long</source>
        <translation>der Eintrag ist zu lang</translation>
    </message>
    <message>
        <source>Cannot remove %1: %2</source>
        <translation>%1 kann nicht entfernt werden: %2</translation>
    </message>
    <message>
        <source>Cannot copy %1: %2</source>
        <translation>%1 kann nicht kopiert werden: %2</translation>
    </message>
    <message>
        <source>Cannot look at the files in %1: %2</source>
        <translation>Die Dateien in %1 können nicht geprüft werden: %2</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>Nothing was launched, since the copy would destroy these files in %1, which no launch put there as they are now. Fetch, move or delete them, or name them in .gitignore.
%2</source>
        <translation>Nichts wurde gestartet, da die Kopie diese Dateien in %1 zerstören würde, die kein Start so dort abgelegt hat. Holen, verschieben oder löschen Sie sie, oder nennen Sie sie in .gitignore.
%2</translation>
    </message>
    <message>
        <source>copy_also names %1, which is not there.</source>
        <translation>copy_also nennt %1, das nicht vorhanden ist.</translation>
    </message>
    <message>
        <source>%1 would be left out, since git ignores it. Name it in copy_also.</source>
        <translation>%1 würde ausgelassen, da git es ignoriert. Nennen Sie es in copy_also.</translation>
    </message>
    <message>
        <source>Was called “%1”.</source>
        <translation>Hieß zuvor „%1“.</translation>
    </message>
    <message>
        <source>%1 should be %2, but is %3</source>
        <translation>%1 sollte %2 sein, ist aber %3</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>a number from 0 to a million</source>
        <translation>eine Zahl von 0 bis zu einer Million</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>eine Liste</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>ein Objekt</translation>
    </message>
    <message>
        <source>%1 is a workspace of version %2, which needs a newer Stepwatch.</source>
        <translation>%1 ist ein Arbeitsbereich der Version %2, der ein neueres Stepwatch benötigt.</translation>
    </message>
    <message>
        <source>%1 is not a workspace: it lacks “workspace_version”: %2.</source>
        <translation>%1 ist kein Arbeitsbereich: Es fehlt „workspace_version“: %2.</translation>
    </message>
    <message>
        <source>It is kept as %1.</source>
        <translation>Die Datei bleibt als %1 erhalten.</translation>
    </message>
    <message>
        <source>use spaces here, not a tab</source>
        <translation>verwenden Sie hier Leerzeichen, keinen Tabulator</translation>
    </message>
    <message>
        <source>this quote is never closed</source>
        <translation>dieses Anführungszeichen wird nie geschlossen</translation>
    </message>
    <message>
        <source>inside brackets, ${…} needs quotes</source>
        <translation>in Klammern braucht ${…} Anführungszeichen</translation>
    </message>
    <message>
        <source>this bracket is never closed, or its items lack a comma</source>
        <translation>diese Klammer wird nie geschlossen, oder zwischen ihren Einträgen fehlt ein Komma</translation>
    </message>
    <message>
        <source>a key needs a colon and a space after it</source>
        <translation>auf einen Schlüssel müssen ein Doppelpunkt und ein Leerzeichen folgen</translation>
    </message>
    <message>
        <source>a key cannot stand here: check the indentation and the line above, or quote text that contains “: ”</source>
        <translation>hier kann kein Schlüssel stehen: Prüfen Sie die Einrückung und die Zeile darüber oder setzen Sie Text, der „: “ enthält, in Anführungszeichen</translation>
    </message>
    <message>
        <source>a key was expected: check the indentation and the quotes</source>
        <translation>ein Schlüssel wurde erwartet: Prüfen Sie die Einrückung und die Anführungszeichen</translation>
    </message>
    <message>
        <source>a second document starts here</source>
        <translation>hier beginnt ein zweites Dokument</translation>
    </message>
    <message>
        <source>the trainer refuses the tag %1</source>
        <translation>der Trainer lehnt den Tag %1 ab</translation>
    </message>
    <message>
        <source>*%1 needs a complete value marked &amp;%1 before it</source>
        <translation>vor *%1 muss ein vollständiger, mit &amp;%1 markierter Wert stehen</translation>
    </message>
    <message>
        <source>it is too large for a config: over %L1 values or %2 MB, with aliases written out</source>
        <translation>die Datei ist zu groß für eine Konfiguration: über %L1 Werte oder %2 MB bei ausgeschriebenen Aliasen</translation>
    </message>
    <message>
        <source>&amp;%1 marks a second value</source>
        <translation>&amp;%1 markiert einen zweiten Wert</translation>
    </message>
    <message>
        <source>a key must be a single value</source>
        <translation>ein Schlüssel muss ein einzelner Wert sein</translation>
    </message>
    <message>
        <source>%1 needs quotes</source>
        <translation>%1 braucht Anführungszeichen</translation>
    </message>
    <message>
        <source>&lt;&lt; takes a map, or a list of maps</source>
        <translation>&lt;&lt; erwartet eine Map oder eine Liste von Maps</translation>
    </message>
    <message>
        <source>%1 looks like no config that Stepwatch knows. Name its kind with --kind.</source>
        <translation>%1 sieht nach keiner Konfiguration aus, die Stepwatch kennt. Geben Sie die Art mit --kind an.</translation>
    </message>
    <message>
        <source>No errors.</source>
        <translation>Keine Fehler.</translation>
    </message>
    <message>
        <source>--steps takes a whole number from 0 to %1.</source>
        <translation>--steps erwartet eine ganze Zahl von 0 bis %1.</translation>
    </message>
    <message>
        <source>--start-time takes a number of seconds since 1970.</source>
        <translation>--start-time erwartet eine Anzahl Sekunden seit 1970.</translation>
    </message>
    <message>
        <source>Check a config or a run file, and show what the trainer will do with it</source>
        <translation>Konfiguration oder Laufdatei prüfen und zeigen, was der Trainer damit tun wird</translation>
    </message>
    <message>
        <source>The file to check</source>
        <translation>Die zu prüfende Datei</translation>
    </message>
    <message>
        <source>Detected when not given</source>
        <translation>Wird ohne Angabe automatisch erkannt</translation>
    </message>
    <message>
        <source>The run file&apos;s, or else pytorch, when not given</source>
        <translation>Ohne Angabe das der Laufdatei, sonst pytorch</translation>
    </message>
    <message>
        <source>How many steps of each mode the JSON covers</source>
        <translation>Wie viele Schritte jedes Modus das JSON umfasst</translation>
    </message>
    <message>
        <source>When step 0 begins, in seconds since 1970; now when not given</source>
        <translation>Beginn von Schritt 0 in Sekunden seit 1970; ohne Angabe jetzt</translation>
    </message>
    <message>
        <source>Print JSON</source>
        <translation>JSON ausgeben</translation>
    </message>
    <message>
        <source>There is no display to open the window on. These subcommands need none:</source>
        <translation>Es gibt kein Display, auf dem sich das Fenster öffnen ließe. Diese Unterbefehle brauchen keines:</translation>
    </message>
    <message>
        <source>Could not write the output.</source>
        <translation>Die Ausgabe konnte nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>series %1, points %2, tensors %3, histograms %4</source>
        <translation>Datenreihen %1, Punkte %2, Tensoren %3, Histogramme %4</translation>
    </message>
    <message>
        <source>In all: runs %1, %2</source>
        <translation>Insgesamt: Läufe %1, %2</translation>
    </message>
    <message>
        <source>A folder of logs, a run folder or one log file; elsewhere, host:path or s3://bucket/path</source>
        <translation>Ein Log-Ordner, der Ordner eines Laufs oder eine Log-Datei; anderswo host:pfad oder s3://bucket/pfad</translation>
    </message>
    <message>
        <source>Turn printed lines into metrics, as with “step {step} * loss: {loss}”</source>
        <translation>Ausgabezeilen in Metriken umwandeln, etwa mit „step {step} * loss: {loss}“</translation>
    </message>
    <message>
        <source>Name the columns of a GPU log that lacks nvidia-smi&apos;s header</source>
        <translation>Spalten eines GPU-Logs benennen, dem die Kopfzeile von nvidia-smi fehlt</translation>
    </message>
    <message>
        <source>The path is empty.</source>
        <translation>Der Pfad ist leer.</translation>
    </message>
    <message>
        <source>%1 This is what had been fetched by %2.</source>
        <translation>%1 Dies ist der bis %2 abgerufene Stand.</translation>
    </message>
    <message>
        <source>There are no logs under %1.</source>
        <translation>Unter %1 gibt es keine Logs.</translation>
    </message>
    <message>
        <source>Load logs as the window would, and count what they hold</source>
        <translation>Logs wie im Fenster laden und ihren Inhalt zählen</translation>
    </message>
    <message>
        <source>Print every logged row</source>
        <translation>Jede geloggte Zeile ausgeben</translation>
    </message>
    <message>
        <source>The kind of row</source>
        <translation>Die Art der Zeilen</translation>
    </message>
    <message>
        <source>Only runs that match this regular expression</source>
        <translation>Nur Läufe, auf die dieser reguläre Ausdruck passt</translation>
    </message>
    <message>
        <source>Only tags that match this regular expression</source>
        <translation>Nur Tags, auf die dieser reguläre Ausdruck passt</translation>
    </message>
    <message>
        <source>Keep printing new rows as they are written</source>
        <translation>Neue Zeilen fortlaufend ausgeben, sobald sie geschrieben werden</translation>
    </message>
    <message>
        <source>Not checked: %1. %2</source>
        <translation>Nicht geprüft: %1. %2</translation>
    </message>
    <message>
        <source>No findings.</source>
        <translation>Keine Befunde.</translation>
    </message>
    <message>
        <source>Run the rules over logs, and say what went wrong</source>
        <translation>Regeln auf Logs anwenden und melden, was schiefging</translation>
    </message>
    <message>
        <source>Thresholds from this file, in place of those set in the window</source>
        <translation>Schwellenwerte aus dieser Datei statt der im Fenster eingestellten</translation>
    </message>
    <message>
        <source>Print JSON: a list, or with --follow one object a line</source>
        <translation>JSON ausgeben: eine Liste oder mit --follow ein Objekt je Zeile</translation>
    </message>
    <message>
        <source>Keep printing new findings, and stop runs for the rules that are set to</source>
        <translation>Neue Befunde fortlaufend ausgeben und Läufe stoppen, wenn eine Regel so eingestellt ist</translation>
    </message>
    <message>
        <source>There is no display to ask on.</source>
        <translation>Es gibt kein Display für die Rückfrage.</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>Fehler: %1</translation>
    </message>
    <message>
        <source>%1. The output is in %2</source>
        <translation>%1. Die Ausgabe steht in %2</translation>
    </message>
    <message>
        <source>The run&apos;s folder, or host:folder</source>
        <translation>Der Ordner des Laufs oder host:ordner</translation>
    </message>
    <message>
        <source>Start a run and print its folder</source>
        <translation>Lauf starten und seinen Ordner ausgeben</translation>
    </message>
    <message>
        <source>The run file</source>
        <translation>Die Laufdatei</translation>
    </message>
    <message>
        <source>Wait for the job and exit with its status</source>
        <translation>Auf den Job warten und mit seinem Status enden</translation>
    </message>
    <message>
        <source>Check the run file and print the job&apos;s scripts, but start nothing</source>
        <translation>Laufdatei prüfen und die Skripte des Jobs ausgeben, aber nichts starten</translation>
    </message>
    <message>
        <source>Print the state of a launched run</source>
        <translation>Status eines gestarteten Laufs ausgeben</translation>
    </message>
    <message>
        <source>End a run and everything that it started</source>
        <translation>Einen Lauf und alles von ihm Gestartete beenden</translation>
    </message>
    <message>
        <source>Have Slurm run a job again</source>
        <translation>Einen Job von Slurm erneut ausführen lassen</translation>
    </message>
    <message>
        <source>Report a host&apos;s Python, GPUs, Slurm and free disk</source>
        <translation>Python, GPUs, Slurm und freien Speicherplatz eines Hosts melden</translation>
    </message>
    <message>
        <source>As for ssh, or &quot;&quot; for this machine</source>
        <translation>Wie bei ssh, oder &quot;&quot; für diesen Rechner</translation>
    </message>
    <message>
        <source>List the launched runs, oldest first</source>
        <translation>Gestartete Läufe auflisten, älteste zuerst</translation>
    </message>
    <message>
        <source>The colours of the window</source>
        <translation>Die Farben des Fensters</translation>
    </message>
    <message>
        <source>The language of the window</source>
        <translation>Die Sprache des Fensters</translation>
    </message>
    <message>
        <source>--size “%1” is not a size such as 1280x720, of at most 8192 a side.</source>
        <translation>--size „%1“ ist keine Größe wie 1280x720 mit höchstens 8192 je Seite.</translation>
    </message>
    <message>
        <source>Set up, launch and watch training runs. With no subcommand, opens the window.</source>
        <translation>Trainingsläufe einrichten, starten und beobachten. Ohne Unterbefehl öffnet sich das Fenster.</translation>
    </message>
    <message>
        <source>Folders of logs, also as host:folder; log files, workspaces, configs or run files</source>
        <translation>Log-Ordner, auch als host:ordner; Log-Dateien, Arbeitsbereiche, Konfigurationen oder Laufdateien</translation>
    </message>
    <message>
        <source>The same, as TensorBoard spells it</source>
        <translation>Dasselbe in der Schreibweise von TensorBoard</translation>
    </message>
    <message>
        <source>Launch three small trainings and watch them</source>
        <translation>Drei kleine Trainings starten und beobachten</translation>
    </message>
    <message>
        <source>Save a picture of the window once loading is done</source>
        <translation>Nach dem Laden ein Bild des Fensters speichern</translation>
    </message>
    <message>
        <source>The image to write</source>
        <translation>Das zu schreibende Bild</translation>
    </message>
    <message>
        <source>In pixels</source>
        <translation>In Pixeln</translation>
    </message>
    <message>
        <source>The runs of this sweep ran %1 versions of the code, since it changed while they waited. “stepwatch runs” tells which ran which.</source>
        <translation>Die Läufe dieses Sweeps liefen mit %1 Versionen des Codes, da er sich änderte, während sie warteten. „stepwatch runs“ zeigt, welcher mit welcher lief.</translation>
    </message>
    <message>
        <source> [code version %1 of %2]</source>
        <translation> [Codeversion %1 von %2]</translation>
    </message>
    <message>
        <source>A folder of logs, a run folder, one log file or a workspace; elsewhere, host:path or s3://bucket/path</source>
        <translation>Ein Ordner mit Logs, ein Laufordner, eine Logdatei oder ein Arbeitsbereich; anderswo host:pfad oder s3://bucket/pfad</translation>
    </message>
    <message>
        <source>The view to show, in place of Metrics or the workspace&apos;s own</source>
        <translation>Die anzuzeigende Ansicht, statt „Metriken“ oder der des Arbeitsbereichs</translation>
    </message>
    <message>
        <source>this kind of data cannot be read from this format</source>
        <translation>diese Art von Daten lässt sich aus diesem Format nicht lesen</translation>
    </message>
    <message>
        <source>No command can be run where %1 lies.</source>
        <translation>Dort, wo %1 liegt, lässt sich kein Befehl ausführen.</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>Dieser Rechner</translation>
    </message>
    <message>
        <source>SSH host</source>
        <translation>SSH-Host</translation>
    </message>
    <message>
        <source>Unless these hosts share their runs folder, only Stepwatch can stop the other processes when the chief ends or one fails. If it is closed then, that waits until it is opened.</source>
        <translation>Teilen diese Hosts ihren Ordner für Läufe nicht, kann nur Stepwatch die anderen Prozesse stoppen, wenn der Chief endet oder einer fehlschlägt. Ist es dann geschlossen, geschieht das erst beim nächsten Öffnen.</translation>
    </message>
    <message>
        <source>%1 did not go through %2.</source>
        <translation>%1 lief nicht über %2.</translation>
    </message>
    <message>
        <source>%1 has layout 1, which is older than any release of Stepwatch. Its logs are shown, but its state is not, and it cannot be stopped from here.</source>
        <translation>%1 hat das Layout 1, das älter ist als jede Version von Stepwatch. Seine Logs werden angezeigt, sein Zustand aber nicht, und der Lauf lässt sich von hier aus nicht stoppen.</translation>
    </message>
    <message>
        <source>%1 was launched on “%2”, which needs a newer Stepwatch.</source>
        <translation>%1 wurde auf „%2“ gestartet. Dafür ist ein neueres Stepwatch nötig.</translation>
    </message>
    <message>
        <source>The login node, if sbatch is not on this machine.</source>
        <translation>Der Login-Knoten, falls sbatch nicht auf diesem Rechner ist.</translation>
    </message>
    <message>
        <source>Slurm job %1</source>
        <translation>Slurm-Job %1</translation>
    </message>
    <message>
        <source>Put %1 back into Slurm&apos;s queue? A job that is running is ended first. What has been logged is kept.</source>
        <translation>%1 wieder in die Warteschlange von Slurm einreihen? Ein laufender Job wird zuvor beendet. Bereits Geloggtes bleibt erhalten.</translation>
    </message>
    <message>
        <source>%1 is damaged at offset %2: %3. Bytes skipped: %4.</source>
        <translation>%1 ist bei Offset %2 beschädigt: %3. Übersprungene Bytes: %4.</translation>
    </message>
    <message>
        <source>%1 is damaged in further places: %2.</source>
        <translation>%1 ist an weiteren Stellen beschädigt: %2.</translation>
    </message>
    <message>
        <source>The files in %1 name more runs than the limit of %2. The later ones are left out.</source>
        <translation>Die Dateien in %1 überschreiten das Limit von %2 Läufen. Die späteren werden ausgelassen.</translation>
    </message>
    <message>
        <source>Benchmarks</source>
        <translation>Benchmarks</translation>
    </message>
    <message>
        <source>Console</source>
        <translation>Konsole</translation>
    </message>
    <message>
        <source>Media</source>
        <translation>Medien</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>Metriken</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>No run matches “%1”</source>
        <translation>Kein Lauf passt zu „%1“</translation>
    </message>
    <message>
        <source>Change or clear the filter above the list of runs.</source>
        <translation>Ändern oder leeren Sie den Filter über der Liste der Läufe.</translation>
    </message>
    <message>
        <source>No run is shown</source>
        <translation>Kein Lauf wird angezeigt</translation>
    </message>
    <message>
        <source>Check a run in the list, or clear its filter.</source>
        <translation>Haken Sie einen Lauf in der Liste an oder leeren Sie ihren Filter.</translation>
    </message>
    <message>
        <source>Looking for runs…</source>
        <translation>Läufe werden gesucht…</translation>
    </message>
    <message>
        <source>Press Reconnect to log in again.</source>
        <translation>Klicken Sie auf „Neu verbinden“, um sich erneut anzumelden.</translation>
    </message>
    <message>
        <source>Stepwatch keeps looking, and shows its runs as soon as it can.</source>
        <translation>Stepwatch sucht weiter und zeigt die Läufe, sobald es kann.</translation>
    </message>
    <message>
        <source>No logs in %1 yet</source>
        <translation>Noch keine Logs in %1</translation>
    </message>
    <message>
        <source>Runs appear here as soon as something writes them. For scripts that only print their numbers, use Run &gt; Metrics from printed lines.</source>
        <translation>Läufe erscheinen hier, sobald sie geschrieben werden. Für Skripte, die ihre Zahlen nur ausgeben, verwenden Sie „Lauf &gt; Metriken aus Ausgabezeilen“.</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Tensors</source>
        <translation>Tensoren</translation>
    </message>
    <message>
        <source>There is no connection to %1, which does not affect the job.</source>
        <translation>Es besteht keine Verbindung zu %1; den Job beeinträchtigt das nicht.</translation>
    </message>
    <message>
        <source>The workspace is not being remembered. %1</source>
        <translation>Der Arbeitsbereich wird nicht automatisch gesichert. %1</translation>
    </message>
    <message>
        <source>Aliases, notes and colours are kept with the workspace for now. %1</source>
        <translation>Aliasse, Notizen und Farben werden vorerst mit dem Arbeitsbereich gespeichert. %1</translation>
    </message>
    <message>
        <source>“%1” is not UTF-8, so it cannot be passed on unchanged.</source>
        <translation>„%1“ ist kein UTF-8 und kann daher nicht unverändert weitergegeben werden.</translation>
    </message>
    <message>
        <source>%1 may have written further logs. “stepwatch job-logs” lists and adds them.</source>
        <translation>%1 hat möglicherweise weitere Logs geschrieben. „stepwatch job-logs“ listet sie auf und fügt sie hinzu.</translation>
    </message>
    <message>
        <source>The job wrote %1 itself, so it stays part of the run.</source>
        <translation>Der Job hat %1 selbst geschrieben, daher bleibt die Datei Teil des Laufs.</translation>
    </message>
    <message>
        <source>%1 is not among the files offered to the run.</source>
        <translation>%1 gehört nicht zu den Dateien, die dem Lauf angeboten werden.</translation>
    </message>
    <message>
        <source>%1 is not the folder of a launched run.</source>
        <translation>%1 ist nicht der Ordner eines gestarteten Laufs.</translation>
    </message>
    <message>
        <source>List the logs that a run&apos;s job wrote, and those that it may have written</source>
        <translation>Die Logs auflisten, die der Job eines Laufs geschrieben hat oder geschrieben haben könnte</translation>
    </message>
    <message>
        <source>Make an offered file part of the run</source>
        <translation>Eine angebotene Datei in den Lauf aufnehmen</translation>
    </message>
    <message>
        <source>Decline an offered file</source>
        <translation>Eine angebotene Datei ablehnen</translation>
    </message>
    <message>
        <source>Give either a run file, or a command after --, as in: stepwatch launch -- python train.py</source>
        <translation>Geben Sie entweder eine Laufdatei oder nach -- einen Befehl an, etwa: stepwatch launch -- python train.py</translation>
    </message>
    <message>
        <source>In place of a run file: the command to start in the current folder</source>
        <translation>Statt einer Laufdatei: der Befehl, der im aktuellen Ordner gestartet wird</translation>
    </message>
    <message>
        <source>Tensors saved in %1 are not kept with the run.</source>
        <translation>In %1 gespeicherte Tensoren werden nicht beim Lauf aufbewahrt.</translation>
    </message>
    <message>
        <source>%1 shows only the logs in its own folder, because its host has no Python 3.6 or later.</source>
        <translation>%1 zeigt nur die Logs im eigenen Ordner, weil sein Host kein Python 3.6 oder neuer hat.</translation>
    </message>
    <message>
        <source>A job wrote so many files into %1 that they count as data, and not as logs.</source>
        <translation>Ein Job hat so viele Dateien nach %1 geschrieben, dass sie als Daten gelten und nicht als Logs.</translation>
    </message>
    <message>
        <source>The process that copied the logs of %1 ended early, so they may be cut short.</source>
        <translation>Der Prozess, der die Logs von %1 kopiert hat, endete vorzeitig. Sie sind daher möglicherweise unvollständig.</translation>
    </message>
    <message>
        <source>Two runs had %1 open for writing at once, so it may mix their numbers.</source>
        <translation>Zwei Läufe hatten %1 gleichzeitig zum Schreiben geöffnet. Ihre Zahlen können darin vermischt sein.</translation>
    </message>
    <message>
        <source>%1 could not be copied into its run. Is the disk full?</source>
        <translation>%1 ließ sich nicht in den Lauf kopieren. Ist der Datenträger voll?</translation>
    </message>
    <message>
        <source>Cannot record the answer for %1: %2</source>
        <translation>Die Antwort für %1 lässt sich nicht vermerken: %2</translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation>Evaluierung</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>Vorhersage</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>Standard deviation</source>
        <translation>Standardabweichung</translation>
    </message>
    <message>
        <source>Variance</source>
        <translation>Varianz</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Product</source>
        <translation>Produkt</translation>
    </message>
    <message>
        <source>L1 norm</source>
        <translation>L1-Norm</translation>
    </message>
    <message>
        <source>L2 norm</source>
        <translation>L2-Norm</translation>
    </message>
    <message>
        <source>Largest magnitude</source>
        <translation>Größter Betrag</translation>
    </message>
    <message>
        <source>%1 of magnitudes</source>
        <translation>%1 der Beträge</translation>
    </message>
    <message>
        <source>%1 loss</source>
        <translation>Loss (%1)</translation>
    </message>
    <message>
        <source>“stepwatch inspect” says why files were not read, and “stepwatch table” has one read.</source>
        <translation>„stepwatch inspect“ sagt, warum Dateien nicht gelesen wurden, und „stepwatch table“ lässt eine lesen.</translation>
    </message>
    <message>
        <source>Give either --step or --count-rows.</source>
        <translation>Geben Sie entweder --step oder --count-rows an.</translation>
    </message>
    <message>
        <source>The column “%1” is given two uses.</source>
        <translation>Für die Spalte „%1“ sind zwei Verwendungen angegeben.</translation>
    </message>
    <message>
        <source>There is no table with a header, and there are no JSON lines, at %1.</source>
        <translation>Unter %1 gibt es weder eine Tabelle mit Kopfzeile noch JSON-Zeilen.</translation>
    </message>
    <message>
        <source>%1 has no column “%2”. It has: %3</source>
        <translation>%1 hat keine Spalte „%2“. Vorhanden sind: %3</translation>
    </message>
    <message>
        <source>Nothing is remembered for %1.</source>
        <translation>Für %1 ist nichts gespeichert.</translation>
    </message>
    <message>
        <source>Read a table as a log from now on, and say what its columns are</source>
        <translation>Eine Tabelle künftig als Log lesen und ihre Spalten festlegen</translation>
    </message>
    <message>
        <source>A table, a file of JSON lines, or a folder of those</source>
        <translation>Eine Tabelle, eine Datei mit JSON-Zeilen oder ein Ordner davon</translation>
    </message>
    <message>
        <source>The column with the step</source>
        <translation>Die Spalte mit dem Schritt</translation>
    </message>
    <message>
        <source>Number the rows from 0 instead</source>
        <translation>Stattdessen die Zeilen ab 0 nummerieren</translation>
    </message>
    <message>
        <source>Make a run of each of its values</source>
        <translation>Aus jedem ihrer Werte einen Lauf machen</translation>
    </message>
    <message>
        <source>Put its words before the tags</source>
        <translation>Ihre Wörter vor die Tags setzen</translation>
    </message>
    <message>
        <source>It names the metric of each row</source>
        <translation>Sie nennt die Metrik jeder Zeile</translation>
    </message>
    <message>
        <source>It is a metric, whatever its name</source>
        <translation>Sie ist eine Metrik, wie sie auch heißt</translation>
    </message>
    <message>
        <source>Do not read it</source>
        <translation>Sie nicht lesen</translation>
    </message>
    <message>
        <source>For every file of this name, wherever it lies</source>
        <translation>Für jede Datei dieses Namens, wo sie auch liegt</translation>
    </message>
    <message>
        <source>Let Stepwatch decide again</source>
        <translation>Wieder Stepwatch entscheiden lassen</translation>
    </message>
    <message>
        <source>it is too large for a list of hyperparameters</source>
        <translation>sie ist zu groß für eine Liste von Hyperparametern</translation>
    </message>
    <message>
        <source>the record is not valid</source>
        <translation>der Eintrag ist ungültig</translation>
    </message>
    <message>
        <source>some of its keys are past the limits on their number, length or depth</source>
        <translation>einige Schlüssel überschreiten die Limits für Anzahl, Länge oder Tiefe</translation>
    </message>
    <message>
        <source>Logged with %1</source>
        <translation>Aufgezeichnet mit %1</translation>
    </message>
    <message>
        <source>Project: %1</source>
        <translation>Projekt: %1</translation>
    </message>
    <message>
        <source>Group: %1</source>
        <translation>Gruppe: %1</translation>
    </message>
    <message>
        <source>Tags: %1</source>
        <translation>Tags: %1</translation>
    </message>
    <message>
        <source>%1 is damaged: %2.</source>
        <translation>%1 ist beschädigt: %2.</translation>
    </message>
    <message>
        <source>its rows are out of order</source>
        <translation>die Zeilen sind durcheinander</translation>
    </message>
    <message>
        <source>%1 has no run or project called “%2”.</source>
        <translation>%1 hat keinen Lauf und kein Projekt namens „%2“.</translation>
    </message>
    <message>
        <source>Some files there were not taken for logs. To see why, or to have one read, use Run &gt; Tables and unread files.</source>
        <translation>Einige Dateien dort wurden nicht als Logs erkannt. Unter Lauf &gt; Tabellen und ungelesene Dateien sehen Sie den Grund und können eine lesen lassen.</translation>
    </message>
    <message>
        <source>the layout of charts names more than %1 tags</source>
        <translation>das Layout der Diagramme nennt mehr als %1 Tags</translation>
    </message>
    <message>
        <source>a PR curve must have six rows of numbers</source>
        <translation>eine PR-Kurve muss sechs Zeilen mit Zahlen haben</translation>
    </message>
    <message>
        <source>it has more thresholds than the limit of %1</source>
        <translation>es sind mehr Schwellenwerte als die Grenze von %1</translation>
    </message>
    <message>
        <source>it is not a valid WAV, FLAC, Ogg or MP3 file</source>
        <translation>es ist keine gültige WAV-, FLAC-, Ogg- oder MP3-Datei</translation>
    </message>
    <message>
        <source>it has more than %1 million samples</source>
        <translation>es hat mehr als %1 Millionen Abtastwerte</translation>
    </message>
    <message>
        <source>the table has more than %1 cells</source>
        <translation>die Tabelle hat mehr als %1 Zellen</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 fehlt.</translation>
    </message>
    <message>
        <source>With %1, this step has more than the limit of %2 MB.</source>
        <translation>Mit %1 überschreitet dieser Schritt die Grenze von %2 MB.</translation>
    </message>
    <message>
        <source>it is no longer there</source>
        <translation>sie sind nicht mehr da</translation>
    </message>
    <message>
        <source>it has more files than the limit of %1</source>
        <translation>es sind mehr Dateien als die Grenze von %1</translation>
    </message>
    <message>
        <source>the file “%1” lies outside %2</source>
        <translation>die Datei „%1“ liegt außerhalb von %2</translation>
    </message>
    <message>
        <source>it is not a whole table with “columns” and “data”</source>
        <translation>es ist keine vollständige Tabelle mit „columns“ und „data“</translation>
    </message>
    <message>
        <source>PulseAudio or PipeWire cannot play it: %1.</source>
        <translation>PulseAudio oder PipeWire kann es nicht abspielen: %1.</translation>
    </message>
    <message>
        <source>Logged audio</source>
        <translation>Geloggtes Audio</translation>
    </message>
    <message>
        <source>there is a zero byte here, so the file may be damaged</source>
        <translation>hier steht ein Nullbyte, die Datei ist also womöglich beschädigt</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1, in %2</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 = %2</translation>
    </message>
    <message>
        <source>It was raised from %1</source>
        <translation>Sie wurde ausgelöst durch %1</translation>
    </message>
    <message>
        <source>Lower the batch size and accumulate gradients, or use activation checkpointing.</source>
        <translation>Verringern Sie die Batch-Größe und akkumulieren Sie Gradienten, oder verwenden Sie Activation Checkpointing.</translation>
    </message>
    <message>
        <source>The GPU ran out of memory. %1</source>
        <translation>Der GPU ist der Speicher ausgegangen. %1</translation>
    </message>
    <message>
        <source>%1 out of memory.</source>
        <translation>%1: nicht genug Speicher.</translation>
    </message>
    <message>
        <source>%1 out of memory at %2.</source>
        <translation>%1: nicht genug Speicher bei %2.</translation>
    </message>
    <message>
        <source>It tried to allocate %1 with %2 free, and PyTorch held %3 of the GPU&apos;s %4.</source>
        <translation>Angefordert wurden %1, frei waren %2, und PyTorch belegte %3 der %4 der GPU.</translation>
    </message>
    <message>
        <source>That one tensor is larger than the whole GPU, so check its shape.</source>
        <translation>Dieser eine Tensor ist größer als der gesamte GPU-Speicher. Prüfen Sie daher seine Form.</translation>
    </message>
    <message>
        <source>Much of that GPU&apos;s memory is held by something else, such as another process. Take a free GPU.</source>
        <translation>Ein großer Teil des Speichers dieser GPU ist anderweitig belegt, etwa durch einen anderen Prozess. Nehmen Sie eine freie GPU.</translation>
    </message>
    <message>
        <source>Enough is reserved, but in fragments. Set PYTORCH_CUDA_ALLOC_CONF=expandable_segments:True.</source>
        <translation>Es ist genug reserviert, aber fragmentiert. Setzen Sie PYTORCH_CUDA_ALLOC_CONF=expandable_segments:True.</translation>
    </message>
    <message>
        <source>Use fewer DataLoader workers or a smaller batch, keep less in memory, or ask for more.</source>
        <translation>Verwenden Sie weniger DataLoader-Worker oder einen kleineren Batch, halten Sie weniger im Speicher oder fordern Sie mehr an.</translation>
    </message>
    <message>
        <source>The host ran out of memory. %1</source>
        <translation>Dem Host ist der Speicher ausgegangen. %1</translation>
    </message>
    <message>
        <source>torch.save could not write its file, probably because the disk is full. %1</source>
        <translation>torch.save konnte seine Datei nicht schreiben, vermutlich weil der Datenträger voll ist. %1</translation>
    </message>
    <message>
        <source>The disk is full. %1</source>
        <translation>Der Datenträger ist voll. %1</translation>
    </message>
    <message>
        <source>Make room, or keep fewer checkpoints. The file that was being written is not whole.</source>
        <translation>Schaffen Sie Platz oder behalten Sie weniger Checkpoints. Die Datei, die gerade geschrieben wurde, ist unvollständig.</translation>
    </message>
    <message>
        <source>A gloo collective timed out. %1</source>
        <translation>Bei einer kollektiven gloo-Operation wurde das Zeitlimit überschritten. %1</translation>
    </message>
    <message>
        <source>An NCCL collective timed out. %1</source>
        <translation>Bei einer kollektiven NCCL-Operation wurde das Zeitlimit überschritten. %1</translation>
    </message>
    <message>
        <source>The ranks timed out waiting for each other. %1</source>
        <translation>Die Ranks haben beim Warten aufeinander das Zeitlimit überschritten. %1</translation>
    </message>
    <message>
        <source>Every rank must make the same collective calls. Look for one that hangs, has fewer batches, or validates or saves by itself.</source>
        <translation>Jeder Rank muss dieselben kollektiven Aufrufe ausführen. Suchen Sie nach einem, der hängt, weniger Batches hat oder allein validiert oder speichert.</translation>
    </message>
    <message>
        <source>It lost another rank, whose console tells no cause. %1</source>
        <translation>Die Verbindung zu einem anderen Rank ging verloren, dessen Konsole keine Ursache nennt. %1</translation>
    </message>
    <message>
        <source>The DataLoader&apos;s workers lack shared memory. Enlarge /dev/shm, or use fewer of them.</source>
        <translation>Den Workern des DataLoaders fehlt Shared Memory. Vergrößern Sie /dev/shm oder verwenden Sie weniger Worker.</translation>
    </message>
    <message>
        <source>The host ran out of memory, and the kernel&apos;s OOM killer ended it.</source>
        <translation>Dem Host ist der Speicher ausgegangen, und der OOM-Killer des Kernels hat den Prozess beendet.</translation>
    </message>
    <message>
        <source>It was killed, cause unknown (SIGKILL).</source>
        <translation>Der Prozess wurde zwangsweise beendet, Ursache unbekannt (SIGKILL).</translation>
    </message>
    <message>
        <source>It crashed with a segmentation fault (%1).</source>
        <translation>Der Prozess ist mit einem Speicherzugriffsfehler abgestürzt (%1).</translation>
    </message>
    <message>
        <source>Native code aborted it (%1).</source>
        <translation>Nativer Code hat den Prozess abgebrochen (%1).</translation>
    </message>
    <message>
        <source>It crashed with a bus error (%1), as when shared memory runs out.</source>
        <translation>Der Prozess ist mit einem Busfehler abgestürzt (%1), wie er auftritt, wenn das Shared Memory ausgeht.</translation>
    </message>
    <message>
        <source>It used an instruction that this processor lacks (%1).</source>
        <translation>Der Prozess hat einen Befehl verwendet, den dieser Prozessor nicht kennt (%1).</translation>
    </message>
    <message>
        <source>Native code divided by zero (%1).</source>
        <translation>Nativer Code hat durch null geteilt (%1).</translation>
    </message>
    <message>
        <source>With PYTHONFAULTHANDLER=1 in the environment, Python prints the line at which it happens.</source>
        <translation>Mit PYTHONFAULTHANDLER=1 in der Umgebung gibt Python die Zeile aus, in der es passiert.</translation>
    </message>
    <message>
        <source>It was ended by the signal %1, which Stepwatch did not send.</source>
        <translation>Der Prozess wurde durch das Signal %1 beendet, das nicht von Stepwatch kam.</translation>
    </message>
    <message>
        <source>It was preempted. %1</source>
        <translation>Der Job wurde verdrängt. %1</translation>
    </message>
    <message>
        <source>It ran out of memory on its host. %1</source>
        <translation>Dem Job ist auf seinem Host der Speicher ausgegangen. %1</translation>
    </message>
    <message>
        <source>Ask for more time, or go on from its last checkpoint.</source>
        <translation>Fordern Sie mehr Zeit an oder setzen Sie beim letzten Checkpoint fort.</translation>
    </message>
    <message>
        <source>Ask for more memory, or use fewer DataLoader workers.</source>
        <translation>Fordern Sie mehr Speicher an oder verwenden Sie weniger DataLoader-Worker.</translation>
    </message>
    <message>
        <source>Go on from its last checkpoint.</source>
        <translation>Setzen Sie beim letzten Checkpoint fort.</translation>
    </message>
    <message>
        <source>Rank %1 failed first. %2</source>
        <translation>Rank %1 ist zuerst fehlgeschlagen. %2</translation>
    </message>
    <message>
        <source>The others were probably waiting for rank %1.</source>
        <translation>Die anderen haben vermutlich auf Rank %1 gewartet.</translation>
    </message>
    <message>
        <source>It was at %1.</source>
        <translation>Er war gerade bei %1.</translation>
    </message>
    <message>
        <source>It exited with code %1, and no exception.</source>
        <translation>Der Prozess endete mit Code %1 und ohne Exception.</translation>
    </message>
    <message>
        <source>It failed, cause unknown.</source>
        <translation>Der Lauf ist fehlgeschlagen, Ursache unbekannt.</translation>
    </message>
    <message>
        <source>Its last line was “%1”.</source>
        <translation>Die letzte Zeile war „%1“.</translation>
    </message>
    <message>
        <source>Not in the trace</source>
        <translation>Nicht im Trace</translation>
    </message>
    <message>
        <source>Nothing: the next kernel was already queued</source>
        <translation>Nichts: Der nächste Kernel war schon eingereiht</translation>
    </message>
    <message>
        <source>Python code between operators</source>
        <translation>Python-Code zwischen Operatoren</translation>
    </message>
    <message>
        <source>The other ranks wait for rank %1: it comes last to their collectives, which costs each of them %2 % of the traced time.</source>
        <translation>Die anderen Ranks warten auf Rank %1: Er erreicht die kollektiven Operationen als Letzter, was jeden von ihnen %2 % der aufgezeichneten Zeit kostet.</translation>
    </message>
    <message>
        <source>See %1.</source>
        <translation>Siehe %1.</translation>
    </message>
    <message>
        <source>It shows in %1 other places too.</source>
        <translation>Es zeigt sich auch an %1 weiteren Stellen.</translation>
    </message>
    <message>
        <source>Memory of the job</source>
        <translation>Speicher des Jobs</translation>
    </message>
    <message>
        <source>--until-ended needs --follow.</source>
        <translation>--until-ended benötigt --follow.</translation>
    </message>
    <message>
        <source>No run there was launched by Stepwatch or has a tracker, so none will tell its end.</source>
        <translation>Kein Lauf dort wurde von Stepwatch gestartet oder hat einen Tracker, daher wird keiner sein Ende melden.</translation>
    </message>
    <message>
        <source>With --follow: exit once the runs have ended</source>
        <translation>Mit --follow: beenden, sobald die Läufe zu Ende sind</translation>
    </message>
    <message>
        <source>Waiting for the job to end by itself, since it may be writing a checkpoint. “stepwatch stop --now” kills it.</source>
        <translation>Es wird gewartet, bis der Job von selbst endet, da er vielleicht gerade einen Checkpoint schreibt. „stepwatch stop --now“ beendet ihn zwangsweise.</translation>
    </message>
    <message>
        <source>%1 Name a checkpoint with --checkpoint, or &quot;&quot; for none.</source>
        <translation>%1 Geben Sie mit --checkpoint einen Checkpoint an, oder &quot;&quot; für keinen.</translation>
    </message>
    <message>
        <source>Another run may have written %1. Name a checkpoint with --checkpoint, or &quot;&quot; for none.</source>
        <translation>%1 stammt vielleicht von einem anderen Lauf. Geben Sie mit --checkpoint einen Checkpoint an, oder &quot;&quot; für keinen.</translation>
    </message>
    <message>
        <source>No checkpoint is given or known, so the same command runs again.</source>
        <translation>Es ist kein Checkpoint angegeben oder bekannt, daher wird derselbe Befehl erneut ausgeführt.</translation>
    </message>
    <message>
        <source>The checkpoint is %1.</source>
        <translation>Der Checkpoint ist %1.</translation>
    </message>
    <message>
        <source>Kill it, with no time to write a checkpoint</source>
        <translation>Zwangsweise beenden, ohne Zeit zum Schreiben eines Checkpoints</translation>
    </message>
    <message>
        <source>Start a new attempt of a run that has failed or was stopped</source>
        <translation>Neuen Versuch eines fehlgeschlagenen oder gestoppten Laufs starten</translation>
    </message>
    <message>
        <source>Go on from this one, and not from the newest whole one</source>
        <translation>Bei diesem fortsetzen statt beim neuesten vollständigen</translation>
    </message>
    <message>
        <source>To add to the command, such as --load {checkpoint}</source>
        <translation>Wird an den Befehl angehängt, etwa --load {checkpoint}</translation>
    </message>
    <message>
        <source>Give the URL on the standard input.</source>
        <translation>Übergeben Sie die URL über die Standardeingabe.</translation>
    </message>
    <message>
        <source>The test was sent.</source>
        <translation>Die Testnachricht wurde gesendet.</translation>
    </message>
    <message>
        <source>The webhook is on, for %1.</source>
        <translation>Der Webhook ist aktiv, für %1.</translation>
    </message>
    <message>
        <source>No webhook is set.</source>
        <translation>Es ist kein Webhook eingerichtet.</translation>
    </message>
    <message>
        <source>Set or test where word goes when a run ends</source>
        <translation>Festlegen oder testen, wohin das Ende eines Laufs gemeldet wird</translation>
    </message>
    <message>
        <source>Read its URL from the standard input</source>
        <translation>Seine URL von der Standardeingabe lesen</translation>
    </message>
    <message>
        <source>The form of the messages, if the URL does not tell</source>
        <translation>Das Format der Nachrichten, falls es nicht aus der URL hervorgeht</translation>
    </message>
    <message>
        <source>Tell of a job that writes nothing for so long; 0 for never</source>
        <translation>Einen Job melden, der so lange nichts schreibt; 0 für nie</translation>
    </message>
    <message>
        <source>Send a test</source>
        <translation>Testnachricht senden</translation>
    </message>
    <message>
        <source>Forget its URL</source>
        <translation>Seine URL vergessen</translation>
    </message>
    <message>
        <source>Give a number from 0 to %1.</source>
        <translation>Geben Sie eine Zahl von 0 bis %1 an.</translation>
    </message>
    <message>
        <source>Several SSH hosts cannot agree on a retry by themselves. Use Resume instead.</source>
        <translation>Mehrere SSH-Hosts können sich nicht selbst auf eine Wiederholung einigen. Verwenden Sie stattdessen „Fortsetzen“.</translation>
    </message>
    <message>
        <source>It was asked to stop, and has time to write a checkpoint.</source>
        <translation>Der Job wurde zum Stoppen aufgefordert und hat Zeit, einen Checkpoint zu schreiben.</translation>
    </message>
    <message>
        <source>It is being resumed already, or %1 cannot be made.</source>
        <translation>Der Lauf wird bereits fortgesetzt, oder %1 lässt sich nicht anlegen.</translation>
    </message>
    <message>
        <source>Two attempts have failed alike without progress, so it is not retried.</source>
        <translation>Zwei Versuche sind ohne Fortschritt auf dieselbe Weise fehlgeschlagen, daher gibt es keine weitere Wiederholung.</translation>
    </message>
    <message>
        <source>%1 is a part of %2. Resume that.</source>
        <translation>%1 ist ein Teil von %2. Setzen Sie jenen Lauf fort.</translation>
    </message>
    <message>
        <source>%1 has finished, so there is nothing to resume.</source>
        <translation>%1 ist fertig, daher gibt es nichts fortzusetzen.</translation>
    </message>
    <message>
        <source>There is no checkpoint %1.</source>
        <translation>Es gibt keinen Checkpoint %1.</translation>
    </message>
    <message>
        <source>It takes the place of {checkpoint} in the command.</source>
        <translation>Er ersetzt {checkpoint} im Befehl.</translation>
    </message>
    <message>
        <source>It is handed to %1, with no change to the script.</source>
        <translation>Er wird an %1 übergeben, ohne Änderung am Skript.</translation>
    </message>
    <message>
        <source>It is handed to the script&apos;s own option %1.</source>
        <translation>Er wird an die skripteigene Option %1 übergeben.</translation>
    </message>
    <message>
        <source>No way to hand it to this script is known, so the script has to find it by itself. If it has an option for that, add it, as in: --load {checkpoint}</source>
        <translation>Es ist kein Weg bekannt, ihn an dieses Skript zu übergeben, daher muss das Skript ihn selbst finden. Falls es dafür eine Option hat, fügen Sie diese hinzu, etwa: --load {checkpoint}</translation>
    </message>
    <message>
        <source>The run&apos;s files cannot be listed. %1</source>
        <translation>Die Dateien des Laufs lassen sich nicht auflisten. %1</translation>
    </message>
    <message>
        <source>Slurm no longer knows job %1. Use Resume or Run again.</source>
        <translation>Slurm kennt Job %1 nicht mehr. Verwenden Sie „Fortsetzen“ oder „Erneut starten“.</translation>
    </message>
    <message>
        <source>The webhook needs a whole URL that begins with https:// or http://.</source>
        <translation>Der Webhook benötigt eine vollständige URL, die mit https:// oder http:// beginnt.</translation>
    </message>
    <message>
        <source>The webhook&apos;s service must be one of %1.</source>
        <translation>Der Dienst des Webhooks muss einer von diesen sein: %1.</translation>
    </message>
    <message>
        <source>The minutes of silence must be a number, or 0 for never.</source>
        <translation>Die Minuten der Stille müssen eine Zahl sein, oder 0 für nie.</translation>
    </message>
    <message>
        <source>The webhook did not take the message: %1</source>
        <translation>Der Webhook hat die Nachricht nicht angenommen: %1</translation>
    </message>
    <message>
        <source>This is a test from Stepwatch. Word of your runs will arrive here.</source>
        <translation>Dies ist ein Test von Stepwatch. Nachrichten zu Ihren Läufen kommen künftig hier an.</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>It differs, but its text was not kept, since the code is so large.</source>
        <translation>Die Datei weicht ab, aber ihr Text wurde nicht aufbewahrt, da der Code zu groß ist.</translation>
    </message>
    <message>
        <source>It is empty, or differs only in a secret or in its last line end.</source>
        <translation>Die Datei ist leer oder weicht nur in einem Geheimnis oder im letzten Zeilenende ab.</translation>
    </message>
    <message>
        <source>Uncommitted changes to %1</source>
        <translation>Nicht committete Änderungen an %1</translation>
    </message>
    <message>
        <source>another commit</source>
        <translation>ein anderer Commit</translation>
    </message>
    <message numerus="yes">
        <source>%n source file(s)</source>
        <translation>
            <numerusform>%n Quelldatei</numerusform>
            <numerusform>%n Quelldateien</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n package(s)</source>
        <translation>
            <numerusform>%n Paket</numerusform>
            <numerusform>%n Pakete</numerusform>
        </translation>
    </message>
    <message>
        <source>Commit</source>
        <translation>Commit</translation>
    </message>
    <message>
        <source>Packages</source>
        <translation>Pakete</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 h %2 min</translation>
    </message>
    <message>
        <source>%1 d %2 h</source>
        <translation>%1 d %2 h</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>%1 · %2 left</source>
        <translation>%1 · noch %2</translation>
    </message>
    <message>
        <source>At this speed, it needs %1 more than its time limit leaves. Make sure that it writes checkpoints, and resume it afterwards.</source>
        <translation>Bei diesem Tempo braucht der Lauf %1 länger, als sein Zeitlimit zulässt. Stellen Sie sicher, dass er Checkpoints schreibt, und setzen Sie ihn danach fort.</translation>
    </message>
    <message>
        <source>Its list of packages needs a newer Stepwatch.</source>
        <translation>Seine Paketliste benötigt ein neueres Stepwatch.</translation>
    </message>
    <message>
        <source>Its source files need a newer Stepwatch.</source>
        <translation>Seine Quelldateien benötigen ein neueres Stepwatch.</translation>
    </message>
    <message>
        <source>The record of its source files is damaged.</source>
        <translation>Die Aufzeichnung seiner Quelldateien ist beschädigt.</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Last logged %1</source>
        <translation>Zuletzt geloggt: %1</translation>
    </message>
    <message>
        <source>%1 steps/s</source>
        <translation>%1 Schritte/s</translation>
    </message>
    <message>
        <source>%1 s/step</source>
        <translation>%1 s/Schritt</translation>
    </message>
    <message>
        <source>%1 of %2 epochs</source>
        <translation>%1 von %2 Epochen</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Schritt %1 von %2</translation>
    </message>
    <message>
        <source>It cannot be handed over: the script gets its option %1, and chooses a checkpoint by itself.</source>
        <translation>Er lässt sich nicht übergeben: Das Skript erhält seine Option %1 und wählt selbst einen Checkpoint.</translation>
    </message>
    <message>
        <source>Nothing was changed, since there is no such run.</source>
        <translation>Nichts wurde geändert, da es keinen solchen Lauf gibt.</translation>
    </message>
    <message>
        <source>That is %1 runs. Name the folder of one, or choose it with --where.</source>
        <translation>Das sind %1 Läufe. Nennen Sie den Ordner von einem, oder wählen Sie ihn mit --where.</translation>
    </message>
    <message>
        <source>Give either --archive or --unarchive.</source>
        <translation>Geben Sie entweder --archive oder --unarchive an.</translation>
    </message>
    <message>
        <source>project %1</source>
        <translation>Projekt %1</translation>
    </message>
    <message>
        <source>archived</source>
        <translation>archiviert</translation>
    </message>
    <message>
        <source>Show or change the tags, project and archiving of runs</source>
        <translation>Tags, Projekt und Archivierung von Läufen zeigen oder ändern</translation>
    </message>
    <message>
        <source>Tags to add</source>
        <translation>Tags zum Hinzufügen</translation>
    </message>
    <message>
        <source>A tag to take away</source>
        <translation>Ein Tag zum Entfernen</translation>
    </message>
    <message>
        <source>Move them to this project, or with &quot;&quot; back to their own</source>
        <translation>In dieses Projekt verschieben, oder mit &quot;&quot; zurück in ihr eigenes</translation>
    </message>
    <message>
        <source>Hide them from the window and from reports</source>
        <translation>Im Fenster und in Berichten ausblenden</translation>
    </message>
    <message>
        <source>Bring them back</source>
        <translation>Zurückholen</translation>
    </message>
    <message>
        <source>Show or change the note and alias of a run</source>
        <translation>Notiz und Alias eines Laufs zeigen oder ändern</translation>
    </message>
    <message>
        <source>The new note</source>
        <translation>Die neue Notiz</translation>
    </message>
    <message>
        <source>Add it as a further line, to any number of runs</source>
        <translation>Als weitere Zeile anhängen, an beliebig viele Läufe</translation>
    </message>
    <message>
        <source>What to call the run</source>
        <translation>Wie der Lauf heißen soll</translation>
    </message>
    <message>
        <source>These runs have no charts.</source>
        <translation>Diese Läufe haben keine Diagramme.</translation>
    </message>
    <message>
        <source>No chart matches --tag “%1”.</source>
        <translation>Kein Diagramm passt zu --tag „%1“.</translation>
    </message>
    <message>
        <source>The report has the first %1 of %2 charts. Choose others with --tag.</source>
        <translation>Der Bericht enthält die ersten %1 von %2 Diagrammen. Wählen Sie andere mit --tag.</translation>
    </message>
    <message>
        <source>Write charts, the table, findings and notes into one HTML file</source>
        <translation>Diagramme, Tabelle, Befunde und Notizen in eine HTML-Datei schreiben</translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation>Die zu schreibende Datei</translation>
    </message>
    <message>
        <source>Only charts that match this regular expression</source>
        <translation>Nur Diagramme, die zu diesem regulären Ausdruck passen</translation>
    </message>
    <message>
        <source>In place of the name of PATH</source>
        <translation>Anstelle des Namens von PATH</translation>
    </message>
    <message>
        <source>Only runs that pass this filter, as in “lr &lt; 0.05 and tag:baseline”</source>
        <translation>Nur Läufe, die diesen Filter passieren, etwa „lr &lt; 0.05 and tag:baseline“</translation>
    </message>
    <message>
        <source>at step</source>
        <translation>bei Schritt</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Last point</source>
        <translation>Letzter Punkt</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Tags</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>last %1</source>
        <translation>%1, zuletzt</translation>
    </message>
    <message>
        <source>min %1</source>
        <translation>min. %1</translation>
    </message>
    <message>
        <source>max %1</source>
        <translation>max. %1</translation>
    </message>
    <message>
        <source>Read by PerfZero’s benchmark.py, as flags on its command line.</source>
        <translation>Wird von PerfZeros benchmark.py gelesen, als Flags seiner Befehlszeile.</translation>
    </message>
    <message>
        <source>Read by Stepwatch’s hook, which attaches to a PyTorch script with Record tensors, and by smdebug.</source>
        <translation>Wird von Stepwatchs Hook gelesen, der sich mit „Tensoren aufzeichnen“ an ein PyTorch-Skript hängt, und von smdebug.</translation>
    </message>
    <message>
        <source>Read as static_config.yaml by the trainers of vision-lstm, MIM-Refiner and UPT.</source>
        <translation>Wird als static_config.yaml von den Trainern von vision-lstm, MIM-Refiner und UPT gelesen.</translation>
    </message>
    <message>
        <source>Read by Stepwatch’s hook, which attaches to a PyTorch script with Record tensors, and by smdebug’s profiler.</source>
        <translation>Wird von Stepwatchs Hook gelesen, der sich mit „Tensoren aufzeichnen“ an ein PyTorch-Skript hängt, und von smdebugs Profiler.</translation>
    </message>
    <message>
        <source>%1 is in the grid too.</source>
        <translation>%1 steht auch im Grid.</translation>
    </message>
    <message>
        <source>A list needs one or more plain values.</source>
        <translation>Eine Liste braucht mindestens einen einfachen Wert.</translation>
    </message>
    <message>
        <source>Write a range as 0.1 to 0.5 or as 1e-5 to 1e-2 log, or list some values.</source>
        <translation>Schreiben Sie einen Bereich als 0.1 to 0.5 oder als 1e-5 to 1e-2 log, oder zählen Sie Werte auf.</translation>
    </message>
    <message>
        <source>A range needs two numbers, as in {&quot;min&quot;: 0.1, &quot;max&quot;: 0.5}.</source>
        <translation>Ein Bereich braucht zwei Zahlen, wie in {&quot;min&quot;: 0.1, &quot;max&quot;: 0.5}.</translation>
    </message>
    <message>
        <source>“%1” has no place here. A range has &quot;min&quot;, &quot;max&quot; and &quot;log&quot;: true.</source>
        <translation>„%1“ gehört nicht hierher. Ein Bereich hat &quot;min&quot;, &quot;max&quot; und &quot;log&quot;: true.</translation>
    </message>
    <message>
        <source>A range goes from a lower number to a higher one, each of at most 1e15.</source>
        <translation>Ein Bereich geht von einer kleineren zu einer größeren Zahl, jede höchstens 1e15.</translation>
    </message>
    <message>
        <source>A logarithmic range has to start above 0.</source>
        <translation>Ein logarithmischer Bereich muss über 0 beginnen.</translation>
    </message>
    <message>
        <source>Whole bounds give whole values, so only %1 and %2. List those two, or write %1.0 for the fractions between them.</source>
        <translation>Ganze Grenzen ergeben ganze Werte, also nur %1 und %2. Zählen Sie diese beiden auf, oder schreiben Sie %1.0 für die Brüche dazwischen.</translation>
    </message>
    <message>
        <source>mean and range of runs</source>
        <translation>Mittel und Spanne der Läufe</translation>
    </message>
    <message>
        <source>mean of runs ± one standard deviation</source>
        <translation>Mittel der Läufe ± eine Standardabweichung</translation>
    </message>
    <message>
        <source>window of %1 points</source>
        <translation>Fenster von %1 Punkten</translation>
    </message>
    <message>
        <source>smoothing %L1</source>
        <translation>Glättung %L1</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s)</source>
        <translation>
            <numerusform>%n Lauf</numerusform>
            <numerusform>%n Läufe</numerusform>
        </translation>
    </message>
    <message>
        <source>where %1</source>
        <translation>mit %1</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Drag to zoom, and double-click to go back. A click on a name hides it. Long curves keep the lowest and the highest value of each stretch.</source>
        <translation>Ziehen zoomt, ein Doppelklick führt zurück. Ein Klick auf einen Namen blendet ihn aus. Lange Kurven behalten den niedrigsten und den höchsten Wert jedes Abschnitts.</translation>
    </message>
    <message>
        <source>Log y</source>
        <translation>Log. y</translation>
    </message>
    <message>
        <source>Outliers</source>
        <translation>Ausreißer</translation>
    </message>
    <message>
        <source>Hyperparameters that all share</source>
        <translation>Hyperparameter, die alle teilen</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) had not been examined yet.</source>
        <translation>
            <numerusform>%n Lauf war noch nicht geprüft.</numerusform>
            <numerusform>%n Läufe waren noch nicht geprüft.</numerusform>
        </translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>%1, with uncommitted changes</source>
        <translation>%1, mit nicht committeten Änderungen</translation>
    </message>
    <message>
        <source>A report needs 1 to %1 runs, and this has %2. Choose some with a filter.</source>
        <translation>Ein Bericht braucht 1 bis %1 Läufe, dieser hat %2. Wählen Sie einige mit einem Filter.</translation>
    </message>
    <message>
        <source>A report may have %1 charts, and this has %2.</source>
        <translation>Ein Bericht darf %1 Diagramme haben, dieser hat %2.</translation>
    </message>
    <message>
        <source>This quotation mark is never closed.</source>
        <translation>Dieses Anführungszeichen wird nie geschlossen.</translation>
    </message>
    <message>
        <source>This ) has no ( before it.</source>
        <translation>Vor dieser ) steht keine (.</translation>
    </message>
    <message>
        <source>Write %1 with a point.</source>
        <translation>Schreiben Sie %1 mit einem Punkt.</translation>
    </message>
    <message>
        <source>A condition has one comparison. Join two with “and”, or put the value in quotes.</source>
        <translation>Eine Bedingung hat einen Vergleich. Verbinden Sie zwei mit „and“, oder setzen Sie den Wert in Anführungszeichen.</translation>
    </message>
    <message>
        <source>Put “and” or “or” before “%1”, or quotes around a text with spaces.</source>
        <translation>Setzen Sie „and“ oder „or“ vor „%1“, oder Anführungszeichen um einen Text mit Leerzeichen.</translation>
    </message>
    <message>
        <source>A ( is never closed.</source>
        <translation>Eine ( wird nie geschlossen.</translation>
    </message>
    <message>
        <source>A filter may have %1 conditions and brackets.</source>
        <translation>Ein Filter darf %1 Bedingungen und Klammern haben.</translation>
    </message>
    <message>
        <source>A condition is missing after “%1”.</source>
        <translation>Nach „%1“ fehlt eine Bedingung.</translation>
    </message>
    <message>
        <source>A name is missing before “%1”.</source>
        <translation>Vor „%1“ fehlt ein Name.</translation>
    </message>
    <message>
        <source>“%1” is no function. There are min, max and last.</source>
        <translation>„%1“ ist keine Funktion. Es gibt min, max und last.</translation>
    </message>
    <message>
        <source>%1 needs a metric, as in %1(val/loss).</source>
        <translation>%1 braucht eine Metrik, wie in %1(val/loss).</translation>
    </message>
    <message>
        <source>Compare %1 with a number, as in %1 &lt; 0.5.</source>
        <translation>Vergleichen Sie %1 mit einer Zahl, wie in %1 &lt; 0.5.</translation>
    </message>
    <message>
        <source>“in” needs a list, as in seed in (1, 2).</source>
        <translation>„in“ braucht eine Liste, wie in seed in (1, 2).</translation>
    </message>
    <message>
        <source>A value is missing after “%1”.</source>
        <translation>Nach „%1“ fehlt ein Wert.</translation>
    </message>
    <message>
        <source>“%1” is no comparison. There are = != &lt; &lt;= &gt; &gt;= ~ and in.</source>
        <translation>„%1“ ist kein Vergleich. Es gibt = != &lt; &lt;= &gt; &gt;= ~ und in.</translation>
    </message>
    <message>
        <source>%1 is a text, so compare it with =, != or ~. In quotes, it means your own &quot;%1&quot;.</source>
        <translation>%1 ist ein Text, vergleichen Sie also mit =, != oder ~. In Anführungszeichen meint es Ihr eigenes &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>„%1“ ist keine Zahl.</translation>
    </message>
    <message>
        <source>“%1” is no state. There are %2.</source>
        <translation>„%1“ ist kein Zustand. Es gibt %2.</translation>
    </message>
    <message>
        <source>No run has the metric “%1”.</source>
        <translation>Kein Lauf hat die Metrik „%1“.</translation>
    </message>
    <message>
        <source>No run has a hyperparameter or a metric “%1”.</source>
        <translation>Kein Lauf hat einen Hyperparameter oder eine Metrik „%1“.</translation>
    </message>
    <message>
        <source>A filter may have %1 characters.</source>
        <translation>Ein Filter darf %1 Zeichen haben.</translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <translation>%1 von %2 fertig</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>%1 fehlgeschlagen</translation>
    </message>
    <message>
        <source>%1 running</source>
        <translation>%1 aktiv</translation>
    </message>
    <message>
        <source>%1 stopped</source>
        <translation>%1 gestoppt</translation>
    </message>
    <message>
        <source>Set %1 under Options &gt; Variables, not in front of the command.</source>
        <translation>Setzen Sie %1 unter Optionen &gt; Variablen, nicht vor dem Befehl.</translation>
    </message>
    <message>
        <source>All runs are archived</source>
        <translation>Alle Läufe sind archiviert</translation>
    </message>
    <message>
        <source>The filter is:archived lists them.</source>
        <translation>Der Filter is:archived zeigt sie.</translation>
    </message>
    <message>
        <source>These runs are archived. Add --where is:archived.</source>
        <translation>Diese Läufe sind archiviert. Ergänzen Sie --where is:archived.</translation>
    </message>
    <message>
        <source>Only archived runs match. Add “and is:archived”.</source>
        <translation>Nur archivierte Läufe passen. Ergänzen Sie „and is:archived“.</translation>
    </message>
    <message>
        <source>The condition on “%1” is not finished.</source>
        <translation>Die Bedingung zu „%1“ ist noch unvollständig.</translation>
    </message>
    <message>
        <source>These subcommands work without it:</source>
        <translation>Diese Unterbefehle funktionieren auch ohne:</translation>
    </message>
    <message>
        <source>The window cannot be loaded: %1</source>
        <translation>Das Fenster lässt sich nicht laden: %1</translation>
    </message>
    <message>
        <source>SageMaker says %1.</source>
        <translation>SageMaker meldet %1.</translation>
    </message>
    <message>
        <source>No node has enough free GPUs.</source>
        <translation>Kein Knoten hat genug freie GPUs.</translation>
    </message>
    <message>
        <source>No node has enough free CPUs or memory.</source>
        <translation>Kein Knoten hat genug freie CPUs oder Speicher.</translation>
    </message>
    <message>
        <source>A volume that it needs is not there.</source>
        <translation>Ein benötigtes Volume fehlt.</translation>
    </message>
    <message>
        <source>No node can take it.</source>
        <translation>Kein Knoten kann ihn aufnehmen.</translation>
    </message>
    <message>
        <source>The namespace&apos;s quota has no room for its pod.</source>
        <translation>Die Quota des Namespace lässt keinen Platz für seinen Pod.</translation>
    </message>
    <message>
        <source>The cluster refuses its pod.</source>
        <translation>Der Cluster lehnt seinen Pod ab.</translation>
    </message>
    <message>
        <source>The image cannot be pulled. Check its name, and the pull secrets.</source>
        <translation>Das Image lässt sich nicht laden. Prüfen Sie seinen Namen und die Pull-Secrets.</translation>
    </message>
    <message>
        <source>A secret that it names is missing.</source>
        <translation>Ein genanntes Secret fehlt.</translation>
    </message>
    <message>
        <source>A volume cannot be mounted.</source>
        <translation>Ein Volume lässt sich nicht einhängen.</translation>
    </message>
    <message>
        <source>Its pod is starting, which includes pulling the image.</source>
        <translation>Sein Pod startet, wozu auch das Laden des Images gehört.</translation>
    </message>
    <message>
        <source>Its pod cannot start.</source>
        <translation>Sein Pod kann nicht starten.</translation>
    </message>
    <message>
        <source>Kubernetes says: %1</source>
        <translation>Kubernetes meldet: %1</translation>
    </message>
    <message>
        <source>It has ended at once. Does the image have sh and sleep?</source>
        <translation>Er hat sofort geendet. Hat das Image sh und sleep?</translation>
    </message>
    <message>
        <source>The pod that reads and writes the volume %1, with the image %2, does not start. %3</source>
        <translation>Der Pod, der das Volume %1 liest und schreibt, startet mit dem Image %2 nicht. %3</translation>
    </message>
    <message>
        <source>“%1” is not a volume in a cluster. Write k8s://claim.namespace@context.</source>
        <translation>„%1“ ist kein Volume in einem Cluster. Schreiben Sie k8s://claim.namespace@context.</translation>
    </message>
    <message>
        <source>“%1” is not a name that Kubernetes takes.</source>
        <translation>„%1“ ist kein Name, den Kubernetes annimmt.</translation>
    </message>
    <message>
        <source>Kubernetes</source>
        <translation>Kubernetes</translation>
    </message>
    <message>
        <source>A number of NVIDIA&apos;s, or another resource and a number such as amd.com/gpu:2.</source>
        <translation>Eine Anzahl von NVIDIA-GPUs, oder eine andere Ressource mit Anzahl, etwa amd.com/gpu:2.</translation>
    </message>
    <message>
        <source>With another image for the reader, this has to be an absolute path.</source>
        <translation>Mit einem anderen Image für den Lese-Pod muss dies ein absoluter Pfad sein.</translation>
    </message>
    <message>
        <source>Kubernetes Job %1</source>
        <translation>Kubernetes-Job %1</translation>
    </message>
    <message>
        <source>The cluster&apos;s nodes have %1 of %2.</source>
        <translation>Die Knoten des Clusters haben %1 von %2.</translation>
    </message>
    <message>
        <source>No node of the cluster has any just now.</source>
        <translation>Zurzeit hat kein Knoten des Clusters welche.</translation>
    </message>
    <message>
        <source>Kubernetes refused the Job. %1</source>
        <translation>Kubernetes hat den Job abgelehnt. %1</translation>
    </message>
    <message>
        <source>%1 has been asked to stop, but has not ended yet.</source>
        <translation>%1 soll anhalten, hat aber noch nicht geendet.</translation>
    </message>
    <message>
        <source>Write an absolute path outside %1.</source>
        <translation>Schreiben Sie einen absoluten Pfad außerhalb von %1.</translation>
    </message>
    <message>
        <source>Name the image to run in.</source>
        <translation>Nennen Sie das Image, in dem der Lauf stattfinden soll.</translation>
    </message>
    <message>
        <source>Name the volume claim that is to hold the run folders.</source>
        <translation>Nennen Sie den Volume-Claim, der die Laufordner aufnehmen soll.</translation>
    </message>
    <message>
        <source>“%1” is not a taint such as dedicated=gpu:NoSchedule.</source>
        <translation>„%1“ ist kein Taint wie dedicated=gpu:NoSchedule.</translation>
    </message>
    <message>
        <source>Write a number, or a resource and a number such as amd.com/gpu:2.</source>
        <translation>Schreiben Sie eine Zahl, oder eine Ressource mit Anzahl wie amd.com/gpu:2.</translation>
    </message>
    <message>
        <source>Write a number such as 8 or 0.5.</source>
        <translation>Schreiben Sie eine Zahl wie 8 oder 0.5.</translation>
    </message>
    <message>
        <source>The image lacks what Stepwatch&apos;s scripts need, so the training has not started: %1.</source>
        <translation>Dem Image fehlt, was die Skripte von Stepwatch brauchen, daher hat das Training nicht begonnen: %1.</translation>
    </message>
    <message>
        <source>Its pod used more memory than it had asked for.</source>
        <translation>Sein Pod hat mehr Speicher gebraucht als angefordert.</translation>
    </message>
    <message>
        <source>Its node was given to another pod.</source>
        <translation>Sein Knoten wurde einem anderen Pod gegeben.</translation>
    </message>
    <message>
        <source>Its pod was evicted.</source>
        <translation>Sein Pod wurde vom Knoten verdrängt.</translation>
    </message>
    <message>
        <source>Its pod was evicted, preempted or deleted.</source>
        <translation>Sein Pod wurde verdrängt oder gelöscht.</translation>
    </message>
    <message>
        <source>The pod of %1 has vanished.</source>
        <translation>Der Pod von %1 ist verschwunden.</translation>
    </message>
    <message>
        <source>Its pod has failed (%1).</source>
        <translation>Sein Pod ist fehlgeschlagen (%1).</translation>
    </message>
    <message>
        <source>Its pod could not start the run (%1).</source>
        <translation>Sein Pod konnte den Lauf nicht starten (%1).</translation>
    </message>
    <message>
        <source>Its pod is gone, and it recorded no end.</source>
        <translation>Sein Pod ist fort, und es ist kein Ende verzeichnet.</translation>
    </message>
    <message>
        <source>Its Job is gone, and there is no record that it started.</source>
        <translation>Sein Job ist fort, und es ist kein Start verzeichnet.</translation>
    </message>
    <message>
        <source>Its Job is suspended, as it is until a queue such as Kueue&apos;s admits it.</source>
        <translation>Sein Job ist ausgesetzt, etwa bis eine Warteschlange wie die von Kueue ihn zulässt.</translation>
    </message>
    <message>
        <source>Kubernetes cannot be asked: %1</source>
        <translation>Kubernetes lässt sich nicht befragen: %1</translation>
    </message>
    <message>
        <source>A number, or a type and a number such as a100:2.</source>
        <translation>Eine Zahl, oder ein Typ mit Anzahl wie a100:2.</translation>
    </message>
    <message>
        <source>There is no AWS profile “%1”, which AWS_PROFILE names.</source>
        <translation>Das AWS-Profil „%1“, das AWS_PROFILE nennt, gibt es nicht.</translation>
    </message>
    <message>
        <source>The AWS credentials lack their access key or their secret key.</source>
        <translation>Den AWS-Zugangsdaten fehlt der Zugriffsschlüssel oder der geheime Schlüssel.</translation>
    </message>
    <message>
        <source>“%1” is not the name of a region, such as eu-west-1.</source>
        <translation>„%1“ ist kein Name einer Region wie eu-west-1.</translation>
    </message>
    <message>
        <source>%1 must name a server with http:// or https:// in front, as in https://minio.example.org:9000.</source>
        <translation>%1 muss einen Server mit http:// oder https:// davor nennen, etwa https://minio.example.org:9000.</translation>
    </message>
    <message>
        <source>Run “gcloud auth login”.</source>
        <translation>Führen Sie „gcloud auth login“ aus.</translation>
    </message>
    <message>
        <source>“%1” is not the name of a bucket.</source>
        <translation>„%1“ ist kein Name eines Buckets.</translation>
    </message>
    <message>
        <source>It holds more than %1 objects. Open a folder further down.</source>
        <translation>Er enthält mehr als %1 Objekte. Öffnen Sie einen tieferen Ordner.</translation>
    </message>
    <message>
        <source>The server&apos;s answer is not a listing of objects. Is the endpoint that of the S3 API?</source>
        <translation>Die Antwort des Servers ist keine Liste von Objekten. Ist der Endpunkt der der S3-API?</translation>
    </message>
    <message>
        <source>“%1” gave no credentials: %2</source>
        <translation>„%1“ hat keine Zugangsdaten geliefert: %2</translation>
    </message>
    <message>
        <source>The access key or the token holds a space or another character that none has.</source>
        <translation>Der Zugriffsschlüssel oder das Token enthält ein Leerzeichen oder ein anderes Zeichen, das dort nie vorkommt.</translation>
    </message>
    <message>
        <source>The AWS login has expired. Run “aws sso login”.</source>
        <translation>Die AWS-Anmeldung ist abgelaufen. Führen Sie „aws sso login“ aus.</translation>
    </message>
    <message>
        <source>The AWS profile “%1” takes its credentials from a role, a program or SSO. That needs version 2 of the command “aws”, which is not on the PATH.</source>
        <translation>Das AWS-Profil „%1“ bezieht seine Zugangsdaten aus einer Rolle, einem Programm oder per SSO. Das erfordert Version 2 des Befehls „aws“, der nicht im PATH liegt.</translation>
    </message>
    <message>
        <source>S3 bucket</source>
        <translation>S3-Bucket</translation>
    </message>
    <message>
        <source>&amp;Bucket</source>
        <translation>&amp;Bucket</translation>
    </message>
    <message>
        <source>Its name, or a whole s3:// address</source>
        <translation>Sein Name oder eine ganze s3://-Adresse</translation>
    </message>
    <message>
        <source>Google Cloud Storage bucket</source>
        <translation>Bucket in Google Cloud Storage</translation>
    </message>
    <message>
        <source>Its name, or a whole gs:// address</source>
        <translation>Sein Name oder eine ganze gs://-Adresse</translation>
    </message>
    <message>
        <source>%1 cannot be reached (%2).</source>
        <translation>%1 ist nicht erreichbar (%2).</translation>
    </message>
    <message>
        <source>%1 gets too many requests, and asks for a slower pace.</source>
        <translation>%1 erhält zu viele Anfragen und bittet um ein langsameres Tempo.</translation>
    </message>
    <message numerus="yes">
        <source>This machine&apos;s clock is %n minute(s) off that of %1, which therefore refuses its requests. Set the clock.</source>
        <translation>
            <numerusform>Die Uhr dieses Rechners weicht um %n Minute von der von %1 ab, weshalb die Anfragen abgelehnt werden. Stellen Sie die Uhr.</numerusform>
            <numerusform>Die Uhr dieses Rechners weicht um %n Minuten von der von %1 ab, weshalb die Anfragen abgelehnt werden. Stellen Sie die Uhr.</numerusform>
        </translation>
    </message>
    <message>
        <source>The login has expired.</source>
        <translation>Die Anmeldung ist abgelaufen.</translation>
    </message>
    <message>
        <source>%1 does not accept the access key or its secret (%2).</source>
        <translation>%1 nimmt den Zugriffsschlüssel oder sein Geheimnis nicht an (%2).</translation>
    </message>
    <message>
        <source>It is archived, and has to be restored first.</source>
        <translation>Es ist archiviert und muss erst wiederhergestellt werden.</translation>
    </message>
    <message>
        <source>Access is denied, and no credentials were found.</source>
        <translation>Der Zugriff wird verweigert, und es wurden keine Zugangsdaten gefunden.</translation>
    </message>
    <message>
        <source>Access is denied to your credentials. Reading needs %1.</source>
        <translation>Ihren Zugangsdaten wird der Zugriff verweigert. Zum Lesen braucht es %1.</translation>
    </message>
    <message>
        <source>%1 has no such bucket.</source>
        <translation>%1 hat keinen solchen Bucket.</translation>
    </message>
    <message>
        <source>The bucket lies in another region. Name that in AWS_REGION.</source>
        <translation>Der Bucket liegt in einer anderen Region. Nennen Sie sie in AWS_REGION.</translation>
    </message>
    <message>
        <source>%1 answered with status %2.</source>
        <translation>%1 hat mit Status %2 geantwortet.</translation>
    </message>
    <message>
        <source>Set AWS_PROFILE, or AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY, or run “aws configure”.</source>
        <translation>Setzen Sie AWS_PROFILE oder AWS_ACCESS_KEY_ID und AWS_SECRET_ACCESS_KEY, oder führen Sie „aws configure“ aus.</translation>
    </message>
    <message>
        <source>Log in to AWS again. Credentials in AWS_* variables are renewed only by a new start of Stepwatch.</source>
        <translation>Melden Sie sich erneut bei AWS an. Zugangsdaten in AWS_*-Variablen erneuert erst ein Neustart von Stepwatch.</translation>
    </message>
    <message>
        <source>The name of a training job has up to 63 letters, digits and hyphens.</source>
        <translation>Der Name eines Trainingsjobs hat bis zu 63 Buchstaben, Ziffern und Bindestriche.</translation>
    </message>
    <message>
        <source>Name the job&apos;s region in AWS_REGION, or in your AWS profile.</source>
        <translation>Nennen Sie die Region des Jobs in AWS_REGION oder in Ihrem AWS-Profil.</translation>
    </message>
    <message>
        <source>This is not a reply to DescribeTrainingJob, which has a %1 and a %2.</source>
        <translation>Dies ist keine Antwort auf DescribeTrainingJob, die %1 und %2 enthält.</translation>
    </message>
    <message>
        <source>SageMaker training job</source>
        <translation>SageMaker-Trainingsjob</translation>
    </message>
    <message>
        <source>&amp;Job</source>
        <translation>&amp;Job</translation>
    </message>
    <message>
        <source>Its name, in the region of your AWS profile</source>
        <translation>Sein Name, in der Region Ihres AWS-Profils</translation>
    </message>
    <message>
        <source>Cannot open %1: Stepwatch does not support the scheme “%2”. Give a path on this machine, host:/path for one that SSH reaches, s3://bucket/path or gs://bucket/path.</source>
        <translation>%1 lässt sich nicht öffnen: Stepwatch unterstützt das Schema „%2“ nicht. Geben Sie einen Pfad auf diesem Rechner an, host:/pfad für einen, den SSH erreicht, s3://bucket/pfad oder gs://bucket/pfad.</translation>
    </message>
    <message>
        <source>&amp;Host</source>
        <translation>&amp;Host</translation>
    </message>
    <message>
        <source>A name from your SSH config, or user@host</source>
        <translation>Ein Name aus Ihrer SSH-Konfiguration oder benutzer@host</translation>
    </message>
    <message>
        <source>Kubernetes volume</source>
        <translation>Kubernetes-Volume</translation>
    </message>
    <message>
        <source>&amp;Volume</source>
        <translation>&amp;Volume</translation>
    </message>
    <message>
        <source>claim.namespace@context</source>
        <translation>claim.namespace@context</translation>
    </message>
    <message>
        <source>Choose a folder in %1, or in another volume that all pods share.</source>
        <translation>Wählen Sie einen Ordner in %1 oder in einem anderen Volume, das alle Pods teilen.</translation>
    </message>
    <message>
        <source>Write the number of a user other than root.</source>
        <translation>Schreiben Sie die Nummer eines anderen Benutzers als root.</translation>
    </message>
    <message>
        <source>Open the run by its k8s:// path.</source>
        <translation>Öffnen Sie den Lauf über seinen k8s://-Pfad.</translation>
    </message>
    <message>
        <source>Its Job %1 goes on, but this folder has been moved or copied since.</source>
        <translation>Sein Job %1 läuft weiter, doch dieser Ordner wurde seither verschoben oder kopiert.</translation>
    </message>
    <message>
        <source>Parquet cannot be read before it ends. To follow, use csv or jsonl.</source>
        <translation>Parquet ist erst lesbar, wenn es abgeschlossen ist. Zum Mitlesen csv oder jsonl verwenden.</translation>
    </message>
    <message>
        <source>Parquet is no text. Send it to a file, as with “&gt; points.parquet”.</source>
        <translation>Parquet ist kein Text. In eine Datei umleiten, etwa mit „&gt; points.parquet“.</translation>
    </message>
    <message>
        <source>CSV, one JSON object a line, or Parquet for pandas and polars</source>
        <translation>CSV, ein JSON-Objekt je Zeile oder Parquet für pandas und polars</translation>
    </message>
    <message>
        <source>Stepwatch is in the menu of applications, through %1.</source>
        <translation>Stepwatch steht im Anwendungsmenü, durch %1.</translation>
    </message>
    <message>
        <source>Your own menu entry of Stepwatch is removed.</source>
        <translation>Ihr eigener Menüeintrag von Stepwatch ist entfernt.</translation>
    </message>
    <message>
        <source>Points cannot be saved as %1. End the name in .parquet, .csv or .jsonl.</source>
        <translation>Punkte lassen sich nicht als %1 speichern. Der Name muss auf .parquet, .csv oder .jsonl enden.</translation>
    </message>
    <message>
        <source>Add Stepwatch to your menu of applications, or remove it</source>
        <translation>Stepwatch ins Anwendungsmenü aufnehmen oder daraus entfernen</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>Was zu tun ist</translation>
    </message>
</context>
<context>
    <name>StoreFollower</name>
    <message>
        <source>%1 is damaged: %2.</source>
        <translation>%1 ist beschädigt: %2.</translation>
    </message>
    <message>
        <source>%1 is damaged: some rows of its table “%2” cannot be read.</source>
        <translation>%1 ist beschädigt: Einige Zeilen der Tabelle „%2“ sind nicht lesbar.</translation>
    </message>
    <message>
        <source>The table “%1” of %2 is larger than %3 MB. The later rows are left out.</source>
        <translation>Die Tabelle „%1“ von %2 ist größer als %3 MB. Die späteren Zeilen werden ausgelassen.</translation>
    </message>
    <message>
        <source>Row %1 of the table “%2” in %3 does not hold what it should. Rows skipped: %4.</source>
        <translation>Zeile %1 der Tabelle „%2“ in %3 enthält nicht, was sie sollte. Übersprungene Zeilen: %4.</translation>
    </message>
</context>
<context>
    <name>StoredTensor</name>
    <message>
        <source>NumPy has no type for %1.</source>
        <translation>NumPy hat keinen Typ für %1.</translation>
    </message>
    <message>
        <source>Only tensors of numbers can be compared.</source>
        <translation>Nur Tensoren aus Zahlen lassen sich vergleichen.</translation>
    </message>
    <message>
        <source>The shapes differ: %1 here, and %2 there.</source>
        <translation>Die Formen unterscheiden sich: hier %1, dort %2.</translation>
    </message>
    <message>
        <source>The reading was stopped.</source>
        <translation>Das Lesen wurde gestoppt.</translation>
    </message>
    <message>
        <source>A logged histogram keeps no single values.</source>
        <translation>Ein geloggtes Histogramm enthält keine Einzelwerte.</translation>
    </message>
    <message>
        <source>The values were not saved at that step.</source>
        <translation>Bei jenem Schritt wurden die Werte nicht gespeichert.</translation>
    </message>
</context>
<context>
    <name>SwappedAxes</name>
    <message>
        <source>The %1 in %2 takes the sequence first, but gets %3 with the batch first. So it mixes the samples of a batch, and not the positions of a sequence.</source>
        <translation>Die %1-Schicht in %2 erwartet die Sequenz zuerst, erhält aber %3 mit dem Batch zuerst. So vermischt sie die Samples eines Batches statt der Positionen einer Sequenz.</translation>
    </message>
    <message>
        <source>Give the layer batch_first=True.</source>
        <translation>Übergeben Sie der Schicht batch_first=True.</translation>
    </message>
</context>
<context>
    <name>SystemMetricsDecoder</name>
    <message>
        <source>the line is not a reading with a time and a value</source>
        <translation>die Zeile ist keine Messung mit Zeit und Wert</translation>
    </message>
</context>
<context>
    <name>TableLog</name>
    <message>
        <source>a quote before this line is never closed</source>
        <translation>ein Anführungszeichen vor dieser Zeile wird nie geschlossen</translation>
    </message>
    <message>
        <source>the row has more cells than the header</source>
        <translation>die Zeile hat mehr Zellen als die Kopfzeile</translation>
    </message>
    <message>
        <source>the row has no number under “%1”</source>
        <translation>die Zeile hat keine Zahl unter „%1“</translation>
    </message>
    <message>
        <source>it is an export of Stepwatch</source>
        <translation>sie ist ein Export von Stepwatch</translation>
    </message>
    <message>
        <source>no column is named like a step</source>
        <translation>keine Spalte heißt wie ein Schritt</translation>
    </message>
    <message>
        <source>it has no header</source>
        <translation>sie hat keine Kopfzeile</translation>
    </message>
    <message>
        <source>“%1” under “%2” is not a number</source>
        <translation>„%1“ unter „%2“ ist keine Zahl</translation>
    </message>
</context>
<context>
    <name>TablePane</name>
    <message>
        <source>The table is empty.</source>
        <translation>Die Tabelle ist leer.</translation>
    </message>
    <message>
        <source>Copy the ce&amp;ll</source>
        <translation>&amp;Zelle kopieren</translation>
    </message>
    <message>
        <source>&amp;Copy as CSV</source>
        <translation>Als CSV &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Save as CSV…</source>
        <translation>Als CSV &amp;speichern…</translation>
    </message>
    <message>
        <source>The whole cell</source>
        <translation>Die ganze Zelle</translation>
    </message>
</context>
<context>
    <name>TableSurvey</name>
    <message>
        <source>no column is named like a step</source>
        <translation>keine Spalte heißt wie ein Schritt</translation>
    </message>
    <message>
        <source>“%1” may be a step, but no column is named like a metric</source>
        <translation>„%1“ könnte ein Schritt sein, aber keine Spalte heißt wie eine Metrik</translation>
    </message>
    <message>
        <source>it has the columns of a dataset, such as observations or prompts</source>
        <translation>sie hat die Spalten eines Datensatzes, etwa Beobachtungen oder Prompts</translation>
    </message>
    <message>
        <source>“%1” jumps back and forth, as in a dataset</source>
        <translation>„%1“ springt hin und her, wie in einem Datensatz</translation>
    </message>
    <message>
        <source>each “%1” has more than %2 rows, as in a dataset</source>
        <translation>jeder Wert von „%1“ hat mehr als %2 Zeilen, wie in einem Datensatz</translation>
    </message>
    <message>
        <source>none of its numbers changes</source>
        <translation>keine ihrer Zahlen ändert sich</translation>
    </message>
    <message>
        <source>“%1” is the same in all rows</source>
        <translation>„%1“ ist in allen Zeilen gleich</translation>
    </message>
</context>
<context>
    <name>TagList</name>
    <message>
        <source>Validation loss</source>
        <translation>Validierungs-Loss</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>Lernrate</translation>
    </message>
    <message>
        <source>Gradient norm</source>
        <translation>Gradientennorm</translation>
    </message>
    <message>
        <source>Optimiser steps taken</source>
        <translation>Ausgeführte Optimiererschritte</translation>
    </message>
    <message>
        <source>Step time (s)</source>
        <translation>Schrittzeit (s)</translation>
    </message>
    <message>
        <source>Wait for data (s)</source>
        <translation>Warten auf Daten (s)</translation>
    </message>
    <message>
        <source>%1, data set %2</source>
        <translation>%1, Datensatz %2</translation>
    </message>
    <message>
        <source>%1, group %2</source>
        <translation>%1, Gruppe %2</translation>
    </message>
    <message>
        <source>%1 gradient · %2</source>
        <translation>Gradient von %1 · %2</translation>
    </message>
    <message>
        <source>Speed and progress</source>
        <translation>Tempo und Fortschritt</translation>
    </message>
    <message>
        <source>Recorded by the hook</source>
        <translation>Vom Hook aufgezeichnet</translation>
    </message>
    <message>
        <source>Details from the hook</source>
        <translation>Details vom Hook</translation>
    </message>
</context>
<context>
    <name>Tensor</name>
    <message>
        <source>its shape calls for %1 values, but it holds %2</source>
        <translation>die Form verlangt %1 Werte, enthalten sind aber %2</translation>
    </message>
    <message>
        <source>its shape is impossible</source>
        <translation>die Form ist unmöglich</translation>
    </message>
</context>
<context>
    <name>TextPane</name>
    <message>
        <source>[Cut here. “stepwatch export --what texts” prints it all.]</source>
        <translation>[Hier gekürzt. „stepwatch export --what texts“ gibt alles aus.]</translation>
    </message>
    <message>
        <source>This text is too large to show as Markdown.</source>
        <translation>Dieser Text ist zu groß, um als Markdown gezeigt zu werden.</translation>
    </message>
</context>
<context>
    <name>TrackioFragments</name>
    <message>
        <source>the line is not an entry of Trackio</source>
        <translation>die Zeile ist kein Eintrag von Trackio</translation>
    </message>
</context>
<context>
    <name>TrainingInEvalMode</name>
    <message>
        <source>Since step %1, the model has been trained in eval mode.</source>
        <translation>Seit Schritt %1 wird das Modell im Eval-Modus trainiert.</translation>
    </message>
    <message>
        <source>Its dropout is off.</source>
        <translation>Sein Dropout ist aus.</translation>
    </message>
    <message>
        <source>Its batch norm uses stored statistics, and does not update them.</source>
        <translation>Seine Batch-Norm verwendet gespeicherte Statistiken und aktualisiert sie nicht.</translation>
    </message>
    <message>
        <source>Call model.train() again after each validation.</source>
        <translation>Rufen Sie nach jeder Validierung wieder model.train() auf.</translation>
    </message>
    <message>
        <source>Call model.train() before the training loop.</source>
        <translation>Rufen Sie model.train() vor der Trainingsschleife auf.</translation>
    </message>
</context>
<context>
    <name>UnchangedTensor</name>
    <message>
        <source>From step %2 to step %3, neither %1 nor any other saved weight has changed.</source>
        <translation>Von Schritt %2 bis Schritt %3 hat sich weder %1 noch ein anderes gespeichertes Gewicht geändert.</translation>
    </message>
    <message>
        <source>Check that the optimiser steps, has these parameters and a learning rate above zero.</source>
        <translation>Prüfen Sie, ob der Optimizer Schritte ausführt, diese Parameter kennt und eine Lernrate über null hat.</translation>
    </message>
    <message>
        <source>From step %2 to step %3, %1 has not changed, though it has a gradient and layers before it learn.</source>
        <translation>Von Schritt %2 bis Schritt %3 hat sich %1 nicht geändert, obwohl ein Gradient vorliegt und die Schichten davor lernen.</translation>
    </message>
    <message>
        <source>Check that the optimiser was given this parameter. If it is meant to be frozen, set requires_grad to False.</source>
        <translation>Prüfen Sie, ob dieser Parameter dem Optimizer übergeben wurde. Soll er eingefroren sein, setzen Sie requires_grad auf False.</translation>
    </message>
</context>
<context>
    <name>UnshuffledData</name>
    <message>
        <source>The data is sorted by class, and not shuffled: %1 of the batches that were checked hold a single class.</source>
        <translation>Die Daten sind nach Klasse sortiert und nicht gemischt: %1 der geprüften Batches enthalten nur eine Klasse.</translation>
    </message>
    <message>
        <source>Give the DataLoader shuffle=True, or shuffle the data before each epoch.</source>
        <translation>Übergeben Sie dem DataLoader shuffle=True oder mischen Sie die Daten vor jeder Epoche.</translation>
    </message>
</context>
<context>
    <name>UpdatesLost</name>
    <message>
        <source>Updates are lost to %1 rounding: the weights are stored in that type, and at a learning rate of %2, a step leaves %3 of those that have a gradient as they were.</source>
        <translation>Updates gehen durch %1-Rundung verloren: Die Gewichte sind in diesem Typ gespeichert, und bei einer Lernrate von %2 lässt ein Schritt %3 derer, die einen Gradienten haben, unverändert.</translation>
    </message>
    <message>
        <source>Keep the weights in float32 and compute under autocast, or use an optimiser with master weights or stochastic rounding.</source>
        <translation>Halten Sie die Gewichte in float32 und rechnen Sie unter autocast, oder verwenden Sie einen Optimizer mit Master-Gewichten oder stochastischer Rundung.</translation>
    </message>
</context>
<context>
    <name>ValidatingInTrainingMode</name>
    <message>
        <source>At step %1, the model was validated in training mode.</source>
        <translation>Bei Schritt %1 wurde das Modell im Trainingsmodus validiert.</translation>
    </message>
    <message>
        <source>Its batch norm takes its statistics from the validation data, and keeps them.</source>
        <translation>Seine Batch-Norm übernimmt ihre Statistiken aus den Validierungsdaten und behält sie.</translation>
    </message>
    <message>
        <source>Its dropout is on, so the results are too poor.</source>
        <translation>Sein Dropout ist an, daher fallen die Ergebnisse zu schlecht aus.</translation>
    </message>
    <message>
        <source>Call model.eval() before validating, and model.train() afterwards.</source>
        <translation>Rufen Sie vor dem Validieren model.eval() auf und danach model.train().</translation>
    </message>
</context>
<context>
    <name>ValidationInputs</name>
    <message>
        <source>The validation data is not normalised as the training data is: its inputs have a mean of %1 and a deviation of %2, against %3 and %4 in training.</source>
        <translation>Die Validierungsdaten sind nicht wie die Trainingsdaten normalisiert: Ihre Eingaben haben einen Mittelwert von %1 und eine Standardabweichung von %2, gegenüber %3 und %4 im Training.</translation>
    </message>
    <message>
        <source>Apply the same scaling to both, with the statistics of the training data.</source>
        <translation>Wenden Sie auf beide dieselbe Skalierung an, mit den Statistiken der Trainingsdaten.</translation>
    </message>
</context>
<context>
    <name>VanishingGradient</name>
    <message>
        <source>Since step %2, the mean magnitude of %1 has been below %3: it is %4, where the largest of any layer is %5.</source>
        <translation>Seit Schritt %2 liegt der mittlere Betrag von %1 unter %3: Er beträgt %4, der größte aller Schichten dagegen %5.</translation>
    </message>
    <message>
        <source>Each %1 shrinks the gradient on its way back. Use ReLU or GELU in its place.</source>
        <translation>Jede %1-Aktivierung verkleinert den Gradienten auf seinem Rückweg. Verwenden Sie stattdessen ReLU oder GELU.</translation>
    </message>
    <message>
        <source>Add normalisation layers or residual connections, or start from larger weights.</source>
        <translation>Fügen Sie Normalisierungsschichten oder Residualverbindungen hinzu oder beginnen Sie mit größeren Gewichten.</translation>
    </message>
</context>
<context>
    <name>VideoPane</name>
    <message numerus="yes">
        <source>%n video(s). Only GIFs play here. Right-click to save one for your own player.</source>
        <translation>
            <numerusform>%n Video. Hier werden nur GIFs abgespielt. Mit einem Rechtsklick speichern Sie es für Ihren eigenen Player.</numerusform>
            <numerusform>%n Videos. Hier werden nur GIFs abgespielt. Mit einem Rechtsklick speichern Sie eines für Ihren eigenen Player.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Save the video (%1)…</source>
        <translation>Video &amp;speichern (%1)…</translation>
    </message>
</context>
<context>
    <name>WandbFile</name>
    <message>
        <source>it does not begin as a file of W&amp;B does</source>
        <translation>sie beginnt nicht wie eine Datei von W&amp;B</translation>
    </message>
    <message>
        <source>a newer W&amp;B has written it, so some values may be missing</source>
        <translation>ein neueres W&amp;B hat sie geschrieben, daher können Werte fehlen</translation>
    </message>
    <message>
        <source>a checksum does not match</source>
        <translation>eine Prüfsumme stimmt nicht</translation>
    </message>
    <message>
        <source>a part of the record is missing</source>
        <translation>ein Teil des Eintrags fehlt</translation>
    </message>
    <message>
        <source>the record is larger than the limit of %1 MB</source>
        <translation>der Eintrag überschreitet das Limit von %1 MB</translation>
    </message>
</context>
<context>
    <name>WeightDecay</name>
    <message>
        <source>They have shrunk to %1 of their first size by step %2, those of %3 the most.</source>
        <translation>Sie sind bis Schritt %2 auf %1 ihrer Anfangsgröße geschrumpft, am stärksten die von %3.</translation>
    </message>
    <message>
        <source>Weight decay crushes the weights, by a penalty in the loss: the optimiser has none.</source>
        <translation>Weight Decay erdrückt die Gewichte, und zwar über einen Strafterm im Loss: Der Optimizer hat keinen.</translation>
    </message>
    <message>
        <source>Lower the weight of the L1 or L2 penalty.</source>
        <translation>Senken Sie das Gewicht des L1- oder L2-Strafterms.</translation>
    </message>
    <message>
        <source>Weight decay crushes the weights: %1 has a weight_decay of %2.</source>
        <translation>Weight Decay erdrückt die Gewichte: %1 hat ein weight_decay von %2.</translation>
    </message>
    <message>
        <source>Adam adds the decay to the gradient, which makes it far stronger. Use AdamW with about 0.01.</source>
        <translation>Adam addiert den Decay zum Gradienten, was ihn weit stärker macht. Verwenden Sie AdamW mit etwa 0.01.</translation>
    </message>
    <message>
        <source>Lower the decay: 0.01 to 0.1 is usual.</source>
        <translation>Senken Sie den Decay: Üblich sind 0.01 bis 0.1.</translation>
    </message>
    <message>
        <source>Lower the decay: about 1e-4 is usual.</source>
        <translation>Senken Sie den Decay: Üblich ist etwa 1e-4.</translation>
    </message>
</context>
<context>
    <name>WeightUpdateRatio</name>
    <message>
        <source>By step %2, %1 had changed by %3 times its norm since the saved step before.</source>
        <translation>Bis Schritt %2 hatte sich %1 seit dem vorigen gespeicherten Schritt um das %3-Fache der eigenen Norm geändert.</translation>
    </message>
    <message>
        <source>Try a lower learning rate or gradient clipping.</source>
        <translation>Versuchen Sie eine niedrigere Lernrate oder Gradient Clipping.</translation>
    </message>
    <message>
        <source>Since step %2, %1 has changed by less than %3 of its norm a step; now it is %4.</source>
        <translation>Seit Schritt %2 ändert sich %1 je Schritt um weniger als %3 der eigenen Norm, derzeit um %4.</translation>
    </message>
    <message>
        <source>Try a higher learning rate, and look at the layer&apos;s gradient.</source>
        <translation>Versuchen Sie eine höhere Lernrate und sehen Sie sich den Gradienten der Schicht an.</translation>
    </message>
</context>
<context>
    <name>stepwatch::BandChart</name>
    <message>
        <source>Percentiles over steps</source>
        <translation>Perzentile über die Schritte</translation>
    </message>
    <message>
        <source>Step %1: median %2, half from %3 to %4, all from %5 to %6</source>
        <translation>Schritt %1: Median %2, die Hälfte von %3 bis %4, alle von %5 bis %6</translation>
    </message>
    <message>
        <source>Step %1: no finite value</source>
        <translation>Schritt %1: kein endlicher Wert</translation>
    </message>
</context>
<context>
    <name>stepwatch::BenchmarkPage</name>
    <message>
        <source>Paste command</source>
        <translation>Befehl einfügen</translation>
    </message>
    <message>
        <source>Copy command</source>
        <translation>Befehl kopieren</translation>
    </message>
    <message>
        <source>The clipboard holds no command line with flags.</source>
        <translation>Die Zwischenablage enthält keine Befehlszeile mit Flags.</translation>
    </message>
    <message>
        <source>The pasted command cannot be read: %1</source>
        <translation>Der eingefügte Befehl kann nicht gelesen werden: %1</translation>
    </message>
    <message numerus="yes">
        <source>Filled in %n flag(s).</source>
        <translation>
            <numerusform>%n Flag übernommen.</numerusform>
            <numerusform>%n Flags übernommen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Copied the command.</source>
        <translation>Befehl kopiert.</translation>
    </message>
</context>
<context>
    <name>stepwatch::BenchmarksView</name>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>%1 %; one trial cannot tell this from noise</source>
        <translation>%1 %; bei einem Durchgang nicht von Rauschen zu unterscheiden</translation>
    </message>
    <message>
        <source>%1 % (%2 to %3)</source>
        <translation>%1 % (%2 bis %3)</translation>
    </message>
    <message>
        <source>%1 % (%2 to %3), within noise</source>
        <translation>%1 % (%2 bis %3), im Rauschen</translation>
    </message>
    <message>
        <source>Stop…</source>
        <translation>Stoppen…</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>&amp;Baseline</source>
        <translation>&amp;Baseline</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>E&amp;xport</translation>
    </message>
    <message>
        <source>As &amp;CSV…</source>
        <translation>Als &amp;CSV…</translation>
    </message>
    <message>
        <source>As &amp;Markdown…</source>
        <translation>Als &amp;Markdown…</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>Std. dev.</source>
        <translation>Std.-Abw.</translation>
    </message>
    <message>
        <source>Bounds</source>
        <translation>Grenzen</translation>
    </message>
    <message>
        <source>Change, with its 95 % interval</source>
        <translation>Änderung mit 95-%-Intervall</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Baseline</translation>
    </message>
    <message>
        <source>Choose a trial to see its log.</source>
        <translation>Wählen Sie einen Durchgang, um sein Log zu sehen.</translation>
    </message>
    <message>
        <source>The baseline</source>
        <translation>Die Baseline</translation>
    </message>
    <message>
        <source>No results</source>
        <translation>Keine Ergebnisse</translation>
    </message>
    <message>
        <source>No benchmarks yet</source>
        <translation>Noch keine Benchmarks</translation>
    </message>
    <message>
        <source>Fill in the Benchmark page of New run, or open the workspace of PerfZero.</source>
        <translation>Füllen Sie unter „Neuer Lauf“ die Seite „Benchmark“ aus oder öffnen Sie den Arbeitsbereich von PerfZero.</translation>
    </message>
    <message>
        <source>Unknown method</source>
        <translation>Unbekannte Methode</translation>
    </message>
    <message>
        <source>%1 of %2 passed</source>
        <translation>%1 von %2 bestanden</translation>
    </message>
    <message>
        <source>%1 of %2 out of bounds</source>
        <translation>%1 von %2 außerhalb der Grenzen</translation>
    </message>
    <message>
        <source>Trial %1</source>
        <translation>Durchgang %1</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>The method reported nothing, reported NaN for a bounded metric, or its process died. See the log.</source>
        <translation>Die Methode hat nichts gemeldet, für eine Metrik mit Grenzen NaN gemeldet, oder ihr Prozess ist abgestürzt. Siehe Log.</translation>
    </message>
    <message>
        <source>Running %1, trial %2 of %3.</source>
        <translation>%1 läuft, Durchgang %2 von %3.</translation>
    </message>
    <message>
        <source>It has logged nothing for %1. If the method has died, PerfZero waits for ever.</source>
        <translation>Seit %1 wurde nichts geloggt. Falls die Methode abgestürzt ist, wartet PerfZero endlos.</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) to read</source>
        <translation>
            <numerusform>%n Lauf zu lesen</numerusform>
            <numerusform>%n Läufe zu lesen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stepwatch::CardGrid</name>
    <message>
        <source>Media</source>
        <translation>Medien</translation>
    </message>
</context>
<context>
    <name>stepwatch::CategoryEditor</name>
    <message>
        <source>By steps</source>
        <translation>Nach Schritten</translation>
    </message>
    <message>
        <source>By time</source>
        <translation>Nach Zeit</translation>
    </message>
</context>
<context>
    <name>stepwatch::ChartDialog</name>
    <message>
        <source>Custom chart</source>
        <translation>Eigenes Diagramm</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Title (optional)</source>
        <translation>Titel (optional)</translation>
    </message>
    <message>
        <source>Tags and formulas</source>
        <translation>Tags und Formeln</translation>
    </message>
    <message>
        <source>A tag or a formula on each line, such as val/loss - train/loss</source>
        <translation>Ein Tag oder eine Formel je Zeile, etwa val/loss - train/loss</translation>
    </message>
    <message>
        <source>Formulas take + - * / ^, step, and functions such as exp, ln, sqrt, abs, min and max. Click a tag to insert it.</source>
        <translation>Formeln erlauben + - * / ^, step und Funktionen wie exp, ln, sqrt, abs, min und max. Ein Klick auf einen Tag fügt ihn ein.</translation>
    </message>
    <message>
        <source>The chart appears here as you type.</source>
        <translation>Das Diagramm erscheint hier während der Eingabe.</translation>
    </message>
</context>
<context>
    <name>stepwatch::ChartGrid</name>
    <message>
        <source>Charts</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>&amp;Back to all charts	Enter</source>
        <translation>&amp;Zurück zu allen Diagrammen	Enter</translation>
    </message>
    <message>
        <source>&amp;Enlarge	Enter</source>
        <translation>&amp;Vergrößern	Enter</translation>
    </message>
    <message>
        <source>Un&amp;pin	P</source>
        <translation>&amp;Lösen	P</translation>
    </message>
    <message>
        <source>&amp;Pin to the top	P</source>
        <translation>Oben an&amp;heften	P</translation>
    </message>
    <message>
        <source>Move e&amp;arlier	Ctrl+Left</source>
        <translation>Nach v&amp;orn	Ctrl+Left</translation>
    </message>
    <message>
        <source>Move &amp;later	Ctrl+Right</source>
        <translation>Nach h&amp;inten	Ctrl+Right</translation>
    </message>
</context>
<context>
    <name>stepwatch::ChartHeader</name>
    <message>
        <source>Reset zoom</source>
        <translation>Zoom zurücksetzen</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Pin to the top</source>
        <translation>Oben anheften</translation>
    </message>
    <message>
        <source>Back to all charts</source>
        <translation>Zurück zu allen Diagrammen</translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Copy, save and more</source>
        <translation>Kopieren, Speichern und mehr</translation>
    </message>
    <message>
        <source>+%1</source>
        <translation>+%1</translation>
    </message>
</context>
<context>
    <name>stepwatch::ChoiceEditor</name>
    <message>
        <source>%1 (default)</source>
        <translation>%1 (Standard)</translation>
    </message>
</context>
<context>
    <name>stepwatch::ClipView</name>
    <message numerus="yes">
        <source>%1 Hz, %n channel(s)</source>
        <translation>
            <numerusform>%1 Hz, %n Kanal</numerusform>
            <numerusform>%1 Hz, %n Kanäle</numerusform>
        </translation>
    </message>
    <message>
        <source>Audio</source>
        <translation>Audio</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>%1 / %2 s</source>
        <translation>%1 / %2 s</translation>
    </message>
</context>
<context>
    <name>stepwatch::ColumnRoles</name>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Now read as</source>
        <translation>Jetzt gelesen als</translation>
    </message>
    <message>
        <source>Read it as</source>
        <translation>Lesen als</translation>
    </message>
    <message>
        <source>A metric</source>
        <translation>Eine Metrik</translation>
    </message>
    <message>
        <source>The step</source>
        <translation>Der Schritt</translation>
    </message>
    <message>
        <source>A run for each value</source>
        <translation>Ein Lauf je Wert</translation>
    </message>
    <message>
        <source>The split, such as train or val</source>
        <translation>Der Split, etwa train oder val</translation>
    </message>
    <message>
        <source>The name of the row&apos;s metric</source>
        <translation>Der Name der Metrik der Zeile</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
</context>
<context>
    <name>stepwatch::CommandPalette</name>
    <message>
        <source>Nothing matches.</source>
        <translation>Keine Treffer.</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Type a command, a recent item or a run</source>
        <translation>Befehl, zuletzt Geöffnetes oder Lauf eingeben</translation>
    </message>
</context>
<context>
    <name>stepwatch::ComparisonPicker</name>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>the saved step before</source>
        <translation>vorigem gesp. Schritt</translation>
    </message>
    <message>
        <source>a fixed step</source>
        <translation>festem Schritt</translation>
    </message>
    <message>
        <source>Step to compare with</source>
        <translation>Vergleichsschritt</translation>
    </message>
    <message>
        <source>&amp;Difference from</source>
        <translation>Di&amp;fferenz zu</translation>
    </message>
    <message>
        <source>There is none, so this is the tensor itself.</source>
        <translation>Nicht vorhanden, daher ist dies der Tensor selbst.</translation>
    </message>
    <message>
        <source>Magnitudes at step %1 minus those at step %2</source>
        <translation>Beträge bei Schritt %1 minus die bei Schritt %2</translation>
    </message>
    <message>
        <source>Step %1 minus step %2</source>
        <translation>Schritt %1 minus Schritt %2</translation>
    </message>
</context>
<context>
    <name>stepwatch::ConfigDocument</name>
    <message>
        <source>The last save has not ended yet.</source>
        <translation>Das letzte Speichern ist noch nicht abgeschlossen.</translation>
    </message>
    <message>
        <source>%1 has changed on disk, so it was not written over.</source>
        <translation>%1 wurde auf dem Datenträger geändert und daher nicht überschrieben.</translation>
    </message>
</context>
<context>
    <name>stepwatch::ConfigPage</name>
    <message>
        <source>What the job will do</source>
        <translation>Was der Job tun wird</translation>
    </message>
    <message>
        <source>It will stop, until the errors are fixed.</source>
        <translation>Er bricht ab, solange die Fehler nicht behoben sind.</translation>
    </message>
    <message>
        <source>The same as without this config.</source>
        <translation>Dasselbe wie ohne diese Konfiguration.</translation>
    </message>
</context>
<context>
    <name>stepwatch::ConfigPanel</name>
    <message>
        <source>&amp;Presets</source>
        <translation>&amp;Vorlagen</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>&amp;Fill in from a file…</source>
        <translation>&amp;Aus Datei übernehmen…</translation>
    </message>
    <message>
        <source>Fill in from a file</source>
        <translation>Aus Datei übernehmen</translation>
    </message>
    <message>
        <source>&amp;Write to a file…</source>
        <translation>In Datei &amp;schreiben…</translation>
    </message>
    <message>
        <source>Write to a file</source>
        <translation>In Datei schreiben</translation>
    </message>
    <message>
        <source>Filled in from %1</source>
        <translation>Aus %1 übernommen</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 geschrieben</translation>
    </message>
</context>
<context>
    <name>stepwatch::ConfigWindow</name>
    <message>
        <source>Check for</source>
        <translation>Prüfen für</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open a config or a run file</source>
        <translation>Konfiguration oder Laufdatei öffnen</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>Save as &amp;JSON…</source>
        <translation>Als &amp;JSON speichern…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Z</source>
        <translation>Ctrl+Shift+Z</translation>
    </message>
    <message>
        <source>Ctrl+Y</source>
        <translation>Ctrl+Y</translation>
    </message>
    <message>
        <source>Reset everything to the &amp;defaults</source>
        <translation>Alles auf Standard &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation>&amp;Text</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>Show the text of the file</source>
        <translation>Text der Datei anzeigen</translation>
    </message>
    <message>
        <source>&amp;Next problem</source>
        <translation>&amp;Nächstes Problem</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>These changes were not saved when Stepwatch last ended. Undo shows what there was before them.</source>
        <translation>Diese Änderungen waren beim letzten Beenden von Stepwatch nicht gespeichert. „Rückgängig“ zeigt den Stand davor.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>%1[*] – %2</source>
        <translation>%1[*] – %2</translation>
    </message>
    <message>
        <source>&amp;Keep this version</source>
        <translation>D&amp;iese Version behalten</translation>
    </message>
    <message>
        <source>%1 has changed on disk.</source>
        <translation>%1 wurde auf dem Datenträger geändert.</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>N&amp;eu laden</translation>
    </message>
    <message>
        <source>%1 was deleted, or can no longer be read.</source>
        <translation>%1 wurde gelöscht oder ist nicht mehr lesbar.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>Nothing was saved, because what is typed under %1 cannot be written yet.</source>
        <translation>Es wurde nichts gespeichert, weil sich die Eingabe unter %1 noch nicht schreiben lässt.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Änderungen an „%1“ speichern?</translation>
    </message>
</context>
<context>
    <name>stepwatch::ConsolePane</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>F&amp;ollow</source>
        <translation>F&amp;olgen</translation>
    </message>
    <message>
        <source>Stay at the end of the log (Ctrl+End)</source>
        <translation>Am Ende des Logs bleiben (Strg+Ende)</translation>
    </message>
    <message>
        <source>Position in the whole log</source>
        <translation>Position im gesamten Log</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Nothing has been printed.</source>
        <translation>Es wurde nichts ausgegeben.</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Nicht gefunden</translation>
    </message>
    <message>
        <source>Continued from the start</source>
        <translation>Am Anfang fortgesetzt</translation>
    </message>
    <message>
        <source>Continued from the end</source>
        <translation>Am Ende fortgesetzt</translation>
    </message>
</context>
<context>
    <name>stepwatch::ConsoleSearchBar</name>
    <message>
        <source>Search the whole log</source>
        <translation>Im ganzen Log suchen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Stop searching (Esc)</source>
        <translation>Suche abbrechen (Esc)</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Searching… %1%</source>
        <translation>Suche läuft… %1%</translation>
    </message>
</context>
<context>
    <name>stepwatch::ConsoleText</name>
    <message>
        <source>Console output</source>
        <translation>Konsolenausgabe</translation>
    </message>
</context>
<context>
    <name>stepwatch::ConsoleView</name>
    <message>
        <source>Process</source>
        <translation>Prozess</translation>
    </message>
    <message>
        <source>&amp;Metrics from these lines…</source>
        <translation>&amp;Metriken aus diesen Zeilen…</translation>
    </message>
    <message>
        <source>No console to show</source>
        <translation>Keine Konsole vorhanden</translation>
    </message>
    <message>
        <source>attempt %1</source>
        <translation>Versuch %1</translation>
    </message>
    <message>
        <source>What a run prints is kept when Stepwatch launches it, or W&amp;B records it. Start one with New run.</source>
        <translation>Die Ausgabe eines Laufs wird aufbewahrt, wenn Stepwatch ihn startet oder W&amp;B sie aufzeichnet. Starten Sie einen mit „Neuer Lauf“.</translation>
    </message>
    <message>
        <source>As recorded by %1</source>
        <translation>Wie von %1 aufgezeichnet</translation>
    </message>
</context>
<context>
    <name>stepwatch::DiffText</name>
    <message>
        <source>Code and packages</source>
        <translation>Code und Pakete</translation>
    </message>
    <message>
        <source>The rest is left out.</source>
        <translation>Der Rest ist ausgelassen.</translation>
    </message>
</context>
<context>
    <name>stepwatch::DifferencePanel</name>
    <message>
        <source>(not set)</source>
        <translation>(nicht gesetzt)</translation>
    </message>
    <message>
        <source>Show &amp;equal settings</source>
        <translation>Auch &amp;gleiche zeigen</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Unterschiede</translation>
    </message>
    <message>
        <source>Neither run has hyperparameters or a run file.</source>
        <translation>Keiner der beiden Läufe hat Hyperparameter oder eine Laufdatei.</translation>
    </message>
    <message>
        <source>Settings that differ: %1 of %2</source>
        <translation>Abweichende Einstellungen: %1 von %2</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Einstellung</translation>
    </message>
    <message>
        <source>%1, and %2</source>
        <translation>%1, außerdem %2</translation>
    </message>
</context>
<context>
    <name>stepwatch::DistributionPage</name>
    <message>
        <source>Histograms over steps</source>
        <translation>Histogramme über die Schritte</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>This tensor is one number; see Over time.</source>
        <translation>Dieser Tensor ist eine einzelne Zahl; siehe „Verlauf“.</translation>
    </message>
    <message>
        <source>This tensor holds no numbers.</source>
        <translation>Dieser Tensor enthält keine Zahlen.</translation>
    </message>
    <message>
        <source>The median, and the bands that hold 50 %, 90 % and all of the values</source>
        <translation>Der Median und die Bänder, die 50 %, 90 % und alle Werte enthalten</translation>
    </message>
    <message>
        <source>Step %1: no finite value</source>
        <translation>Schritt %1: kein endlicher Wert</translation>
    </message>
    <message>
        <source>Step %1: about %2 % of the values lie from %3 to %4</source>
        <translation>Schritt %1: Etwa %2 % der Werte liegen zwischen %3 und %4</translation>
    </message>
    <message>
        <source>The histograms of %1 of the %2 saved steps</source>
        <translation>Die Histogramme von %1 der %2 gespeicherten Schritte</translation>
    </message>
    <message>
        <source>The histogram of each saved step</source>
        <translation>Das Histogramm jedes gespeicherten Schritts</translation>
    </message>
</context>
<context>
    <name>stepwatch::Editors</name>
    <message>
        <source>Watching the machine for a day</source>
        <translation>Rechner einen Tag lang beobachten</translation>
    </message>
    <message>
        <source>The file cannot be opened</source>
        <translation>Die Datei kann nicht geöffnet werden</translation>
    </message>
    <message>
        <source>Open a config or a run file</source>
        <translation>Konfiguration oder Laufdatei öffnen</translation>
    </message>
    <message>
        <source>Open a config</source>
        <translation>Konfiguration öffnen</translation>
    </message>
    <message>
        <source>“%1” looks like no config that Stepwatch knows. Open it as:</source>
        <translation>„%1“ sieht nach keiner Konfiguration aus, die Stepwatch kennt. Öffnen als:</translation>
    </message>
</context>
<context>
    <name>stepwatch::FactList</name>
    <message>
        <source>Show fewer</source>
        <translation>Weniger anzeigen</translation>
    </message>
    <message>
        <source>Show %1 more</source>
        <translation>%1 weitere anzeigen</translation>
    </message>
</context>
<context>
    <name>stepwatch::FigureDialog</name>
    <message>
        <source>Figure</source>
        <translation>Abbildung</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>For the caption: %1.</source>
        <translation>Für die Bildunterschrift: %1.</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Breite</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>&amp;Höhe</translation>
    </message>
    <message>
        <source>&amp;Font size</source>
        <translation>Schrift&amp;größe</translation>
    </message>
    <message>
        <source>With se&amp;rifs</source>
        <translation>Mit Se&amp;rifen</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keiner</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Titel</translation>
    </message>
    <message>
        <source>&amp;X axis</source>
        <translation>&amp;X-Achse</translation>
    </message>
    <message>
        <source>&amp;Y axis</source>
        <translation>&amp;Y-Achse</translation>
    </message>
    <message>
        <source>Where it hides least</source>
        <translation>Wo sie am wenigsten verdeckt</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Oben links</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>Oben rechts</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>Unten links</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Unten rechts</translation>
    </message>
    <message>
        <source>Below</source>
        <translation>Darunter</translation>
    </message>
    <message>
        <source>&amp;Legend</source>
        <translation>&amp;Legende</translation>
    </message>
    <message>
        <source>&amp;Names</source>
        <translation>&amp;Namen</translation>
    </message>
    <message>
        <source>Double-click a name to change it. An empty one is left out.</source>
        <translation>Ein Doppelklick ändert einen Namen. Ein leerer wird weggelassen.</translation>
    </message>
    <message>
        <source>Save as %1…</source>
        <translation>Als %1 speichern…</translation>
    </message>
</context>
<context>
    <name>stepwatch::FilesDialog</name>
    <message>
        <source>No column is the step: &amp;number the rows</source>
        <translation>Keine Spalte ist der Schritt: Zeilen &amp;nummerieren</translation>
    </message>
    <message>
        <source>&amp;Read it this way</source>
        <translation>So &amp;lesen</translation>
    </message>
    <message>
        <source>&amp;Forget my choice</source>
        <translation>Meine Wahl &amp;vergessen</translation>
    </message>
    <message>
        <source>Tables and unread files</source>
        <translation>Tabellen und ungelesene Dateien</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <source>There are no tables here, and no file was passed over.</source>
        <translation>Hier gibt es keine Tabellen, und keine Datei wurde übergangen.</translation>
    </message>
    <message>
        <source>To read one of them, open that file by itself.</source>
        <translation>Um eine davon zu lesen, öffnen Sie diese Datei einzeln.</translation>
    </message>
    <message>
        <source>For a file of printed lines, use Run &gt; Metrics from printed lines.</source>
        <translation>Für eine Datei mit Ausgabezeilen gibt es Lauf &gt; Metriken aus Ausgabezeilen.</translation>
    </message>
    <message>
        <source>A choice here will hold for this file.</source>
        <translation>Eine Wahl hier gilt für diese Datei.</translation>
    </message>
    <message>
        <source>A choice here will hold for every file of this name.</source>
        <translation>Eine Wahl hier gilt für jede Datei dieses Namens.</translation>
    </message>
    <message>
        <source>A choice here will hold for every table in %1.</source>
        <translation>Eine Wahl hier gilt für jede Tabelle in %1.</translation>
    </message>
</context>
<context>
    <name>stepwatch::FindingsController</name>
    <message>
        <source>Your rules are not in force. %1</source>
        <translation>Ihre Regeln sind nicht in Kraft. %1</translation>
    </message>
    <message>
        <source>Your rules hold only until you quit. %1</source>
        <translation>Ihre Regeln gelten nur bis zum Beenden. %1</translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>Ends a sentence</comment>
        <translation>%1.</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
</context>
<context>
    <name>stepwatch::FindingsPanel</name>
    <message>
        <source>The rules have not seen these tensors, since reading so much takes a while.</source>
        <translation>Die Regeln haben diese Tensoren nicht geprüft, da das Lesen so vieler Daten eine Weile dauert.</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Rules…</source>
        <translation>Regeln…</translation>
    </message>
    <message>
        <source>No findings</source>
        <translation>Keine Befunde</translation>
    </message>
    <message numerus="yes">
        <source>%n finding(s)</source>
        <translation>
            <numerusform>%n Befund</numerusform>
            <numerusform>%n Befunde</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 serious</source>
        <translation>%1, davon %2 schwer</translation>
    </message>
    <message>
        <source>Check %1 of tensors too</source>
        <translation>Auch %1 Tensordaten prüfen</translation>
    </message>
    <message numerus="yes">
        <source>%n rule(s) without data</source>
        <translation>
            <numerusform>%n Regel ohne Daten</numerusform>
            <numerusform>%n Regeln ohne Daten</numerusform>
        </translation>
    </message>
    <message>
        <source>Not checked: %1</source>
        <translation>Nicht geprüft: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s)</source>
        <translation>
            <numerusform>%n Lauf</numerusform>
            <numerusform>%n Läufe</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stepwatch::FolderEditor</name>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen…</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>Ordner wählen</translation>
    </message>
</context>
<context>
    <name>stepwatch::Form</name>
    <message>
        <source>Reset to the default</source>
        <translation>Auf Standard zurücksetzen</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>%1 zurücksetzen</translation>
    </message>
</context>
<context>
    <name>stepwatch::GpuColumnsDialog</name>
    <message>
        <source>GPU log columns</source>
        <translation>GPU-Log-Spalten</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>For a log of nvidia-smi that has no header, or one of your own: what was given to --query-gpu, in the order of the file.</source>
        <translation>Für ein Log von nvidia-smi ohne Kopfzeile oder ein eigenes Log: was an --query-gpu übergeben wurde, in der Reihenfolge der Datei.</translation>
    </message>
    <message>
        <source>One of them must be timestamp.</source>
        <translation>Eine davon muss timestamp sein.</translation>
    </message>
    <message>
        <source>It holds for every such log with that many columns.</source>
        <translation>Das gilt für jedes solche Log mit dieser Spaltenzahl.</translation>
    </message>
</context>
<context>
    <name>stepwatch::GpuPage</name>
    <message>
        <source>GPU %1</source>
        <translation>GPU %1</translation>
    </message>
    <message>
        <source>Rank %1</source>
        <translation>Rank %1</translation>
    </message>
    <message>
        <source>Kernel, copy or fill</source>
        <translation>Kernel, Kopieren oder Füllen</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Of the time</source>
        <translation>Anteil der Zeit</translation>
    </message>
    <message>
        <source>Launched by</source>
        <translation>Gestartet von</translation>
    </message>
    <message>
        <source>While a GPU was idle, its host was in</source>
        <translation>Während eine GPU untätig war, war ihr Host in</translation>
    </message>
    <message>
        <source>Of the gaps</source>
        <translation>Anteil der Lücken</translation>
    </message>
    <message>
        <source>Where each GPU&apos;s time goes</source>
        <translation>Wofür jede GPU ihre Zeit verwendet</translation>
    </message>
    <message>
        <source>Time by kernel</source>
        <translation>Zeit nach Kernel</translation>
    </message>
    <message>
        <source>Idle time by what the host was doing</source>
        <translation>Leerlaufzeit nach Tätigkeit des Hosts</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>Berechnung</translation>
    </message>
    <message>
        <source>Communication not hidden by compute</source>
        <translation>Nicht von Berechnung verdeckte Kommunikation</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Leerlauf</translation>
    </message>
</context>
<context>
    <name>stepwatch::GroupingPanel</name>
    <message>
        <source>Regular expression</source>
        <translation>Regulärer Ausdruck</translation>
    </message>
    <message>
        <source>Runs go together if the parts in parentheses, or else the whole match, are the same</source>
        <translation>Läufe gehören zusammen, wenn die Teile in Klammern oder sonst der ganze Treffer gleich sind</translation>
    </message>
    <message>
        <source>Hyperparameters</source>
        <translation>Hyperparameter</translation>
    </message>
    <message>
        <source>&amp;Each run on its own</source>
        <translation>&amp;Jeder Lauf für sich</translation>
    </message>
    <message>
        <source>By a &amp;regular expression on the name</source>
        <translation>Nach &amp;regulärem Ausdruck im Namen</translation>
    </message>
    <message>
        <source>By &amp;hyperparameters</source>
        <translation>Nach &amp;Hyperparametern</translation>
    </message>
    <message>
        <source>&amp;Lowest to highest run</source>
        <translation>&amp;Niedrigster bis höchster Lauf</translation>
    </message>
    <message>
        <source>One &amp;standard deviation</source>
        <translation>Eine &amp;Standardabweichung</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n value(s))</source>
        <translation>
            <numerusform>%1 (%n Wert)</numerusform>
            <numerusform>%1 (%n Werte)</numerusform>
        </translation>
    </message>
    <message>
        <source>These runs have none.</source>
        <translation>Diese Läufe haben keine.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message numerus="yes">
        <source>%n group(s)</source>
        <translation>
            <numerusform>%n Gruppe</numerusform>
            <numerusform>%n Gruppen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) ungrouped</source>
        <translation>
            <numerusform>%n Lauf ohne Gruppe</numerusform>
            <numerusform>%n Läufe ohne Gruppe</numerusform>
        </translation>
    </message>
    <message>
        <source>By the &amp;group that the tracker recorded</source>
        <translation>Nach der vom Tracker aufgezeichneten &amp;Gruppe</translation>
    </message>
    <message>
        <source>Band around each mean in a chart</source>
        <translation>Band um jedes Mittel im Diagramm</translation>
    </message>
</context>
<context>
    <name>stepwatch::HeatMap</name>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
</context>
<context>
    <name>stepwatch::HistogramChart</name>
    <message>
        <source>Histogram</source>
        <translation>Histogramm</translation>
    </message>
    <message>
        <source>%1 to %2: %3</source>
        <translation>%1 bis %2: %3</translation>
    </message>
</context>
<context>
    <name>stepwatch::HistogramPage</name>
    <message>
        <source>%1, shape %2, size %3</source>
        <translation>%1, Form %2, Größe %3</translation>
    </message>
    <message>
        <source>%1, shown as magnitudes</source>
        <translation>%1, als Beträge dargestellt</translation>
    </message>
    <message>
        <source>This tensor holds no numbers. Values shows its text.</source>
        <translation>Dieser Tensor enthält keine Zahlen. „Werte“ zeigt seinen Text.</translation>
    </message>
    <message>
        <source>No value is finite at this step.</source>
        <translation>Bei diesem Schritt ist kein Wert endlich.</translation>
    </message>
    <message>
        <source>There are no values at this step.</source>
        <translation>Bei diesem Schritt gibt es keine Werte.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Logged histogram, size %1</source>
        <translation>Geloggtes Histogramm, Größe %1</translation>
    </message>
    <message>
        <source>%1 NaN, %2 infinite</source>
        <translation>%1 NaN, %2 unendlich</translation>
    </message>
    <message>
        <source>shape %1</source>
        <translation>Form %1</translation>
    </message>
    <message>
        <source>Holds NaN</source>
        <translation>Enthält NaN</translation>
    </message>
    <message>
        <source>Holds infinity</source>
        <translation>Enthält Unendlich</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>Std. dev.</source>
        <translation>Std.-Abw.</translation>
    </message>
    <message>
        <source>L2 norm</source>
        <translation>L2-Norm</translation>
    </message>
    <message>
        <source>Zeros</source>
        <translation>Nullen</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
</context>
<context>
    <name>stepwatch::HistoryPage</name>
    <message numerus="yes">
        <source>%n step(s) unread</source>
        <translation>
            <numerusform>%n Schritt ungelesen</numerusform>
            <numerusform>%n Schritte ungelesen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stepwatch::HookPage</name>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Add a collection of your own, by pattern</source>
        <translation>Eigene Sammlung per Muster hinzufügen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>All collections</source>
        <translation>Alle Sammlungen</translation>
    </message>
    <message>
        <source>New collection</source>
        <translation>Neue Sammlung</translation>
    </message>
    <message>
        <source>Always saved</source>
        <translation>Immer gespeichert</translation>
    </message>
    <message>
        <source>Turned on by another setting</source>
        <translation>Durch eine andere Einstellung aktiviert</translation>
    </message>
</context>
<context>
    <name>stepwatch::HookPreview</name>
    <message>
        <source>All four modes</source>
        <translation>Alle vier Modi</translation>
    </message>
    <message>
        <source>Steps in the preview</source>
        <translation>Schritte in der Vorschau</translation>
    </message>
    <message>
        <source> steps</source>
        <translation> Schritte</translation>
    </message>
    <message>
        <source>Nothing, until the errors are fixed.</source>
        <translation>Nichts, solange die Fehler nicht behoben sind.</translation>
    </message>
    <message>
        <source>The run whose tensors the patterns are tried on</source>
        <translation>Der Lauf, an dessen Tensoren die Muster getestet werden</translation>
    </message>
    <message>
        <source>What gets saved in</source>
        <translation>Speichervorschau für</translation>
    </message>
    <message>
        <source>To try patterns and estimate the disk use, launch or open a run that has saved tensors.</source>
        <translation>Um Muster zu testen und den Speicherbedarf zu schätzen, starten oder öffnen Sie einen Lauf mit gespeicherten Tensoren.</translation>
    </message>
    <message>
        <source>With the tensors that this run saved: about %1 in %2 training steps, and %3 in as many of evaluation.</source>
        <translation>Mit den Tensoren dieses Laufs: etwa %1 in %2 Trainingsschritten und %3 in ebenso vielen Evaluierungsschritten.</translation>
    </message>
    <message numerus="yes">
        <source>Not counted: %n tensor(s) of which it saved only reductions.</source>
        <translation>
            <numerusform>Nicht mitgezählt: %n Tensor, von dem nur Reduktionen gespeichert wurden.</numerusform>
            <numerusform>Nicht mitgezählt: %n Tensoren, von denen nur Reduktionen gespeichert wurden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not counted: %1, which the framework fills by role.</source>
        <translation>Nicht mitgezählt: %1 (vom Framework nach Rolle gefüllt).</translation>
    </message>
</context>
<context>
    <name>stepwatch::HostProfileDialog</name>
    <message>
        <source>Profile of %1</source>
        <translation>Profil von %1</translation>
    </message>
    <message>
        <source>Run by bash before each job, such as: module load cuda</source>
        <translation>Vor jedem Job von bash ausgeführt, z. B.: module load cuda</translation>
    </message>
    <message>
        <source>A file on this machine, for runs that have none</source>
        <translation>Eine Datei auf diesem Rechner, für Läufe ohne eigene</translation>
    </message>
    <message>
        <source>Machine config</source>
        <translation>Rechnerkonfiguration</translation>
    </message>
    <message>
        <source>How the other hosts of a run reach it; by default as ssh did</source>
        <translation>Wie die anderen Hosts eines Laufs ihn erreichen; standardmäßig wie ssh</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen…</translation>
    </message>
    <message>
        <source>&amp;Runs folder</source>
        <translation>&amp;Ordner für Läufe</translation>
    </message>
    <message>
        <source>Set-&amp;up lines</source>
        <translation>Set&amp;up-Zeilen</translation>
    </message>
    <message>
        <source>&amp;Address</source>
        <translation>Ad&amp;resse</translation>
    </message>
    <message>
        <source>Choose a machine config</source>
        <translation>Rechnerkonfiguration wählen</translation>
    </message>
</context>
<context>
    <name>stepwatch::HostReportView</name>
    <message>
        <source>Cancel the &amp;test</source>
        <translation>&amp;Test abbrechen</translation>
    </message>
    <message>
        <source>&amp;Test connection</source>
        <translation>Verbindung &amp;testen</translation>
    </message>
    <message>
        <source>Asking %1…</source>
        <translation>Warte auf Antwort von %1…</translation>
    </message>
</context>
<context>
    <name>stepwatch::LayoutForm</name>
    <message>
        <source>This machine</source>
        <translation>Dieser Rechner</translation>
    </message>
    <message>
        <source>Node %1</source>
        <translation>Knoten %1</translation>
    </message>
    <message>
        <source>The command runs once, and sees the devices that it would in a shell.</source>
        <translation>Der Befehl läuft einmal und sieht dieselben Geräte wie in einer Shell.</translation>
    </message>
    <message>
        <source>Write the command of one rank; Stepwatch puts torchrun in front. The first machine&apos;s result is the run&apos;s. Add machines under Where.</source>
        <translation>Geben Sie den Befehl eines einzelnen Ranks an; Stepwatch stellt torchrun voran. Das Ergebnis des ersten Rechners gilt für den Lauf. Weitere Rechner fügen Sie unter „Ziel“ hinzu.</translation>
    </message>
    <message>
        <source>The command runs once for each box, with its own TF_CONFIG and console. The chief&apos;s result is the run&apos;s, and the others are then stopped. Add machines under Where.</source>
        <translation>Der Befehl läuft einmal je Kasten, mit eigener TF_CONFIG und Konsole. Das Ergebnis des Chiefs gilt für den Lauf; die anderen werden dann gestoppt. Weitere Rechner fügen Sie unter „Ziel“ hinzu.</translation>
    </message>
    <message>
        <source>The script builds the strategy, whose name it finds in STEPWATCH_STRATEGY.</source>
        <translation>Das Skript erzeugt die Strategie, deren Namen es in STEPWATCH_STRATEGY findet.</translation>
    </message>
    <message>
        <source>All layouts</source>
        <translation>Alle Layouts</translation>
    </message>
    <message>
        <source>Choose among</source>
        <translation>Auswahl aus</translation>
    </message>
    <message>
        <source>Processes</source>
        <translation>Prozesse</translation>
    </message>
    <message>
        <source>Replaces the command with a short script that builds this layout</source>
        <translation>Ersetzt den Befehl durch ein kurzes Skript, das dieses Layout aufbaut</translation>
    </message>
    <message>
        <source>Use the PyTorch example</source>
        <translation>PyTorch-Beispiel verwenden</translation>
    </message>
    <message>
        <source>Use the TensorFlow example</source>
        <translation>TensorFlow-Beispiel verwenden</translation>
    </message>
</context>
<context>
    <name>stepwatch::Legend</name>
    <message>
        <source>+%1</source>
        <translation>+%1</translation>
    </message>
</context>
<context>
    <name>stepwatch::LinkBar</name>
    <message>
        <source>%1 has not answered since %2, so what is shown may be out of date. One of its disks may be hanging.</source>
        <translation>%1 hat seit %2 nicht geantwortet, die Anzeige kann daher veraltet sein. Vielleicht hängt dort ein Datenträger.</translation>
    </message>
    <message>
        <source>Disconnected, with data as of %1 (%2).</source>
        <translation>Getrennt, Datenstand %1 (%2).</translation>
    </message>
    <message>
        <source>Stepwatch keeps trying.</source>
        <translation>Stepwatch versucht es weiter.</translation>
    </message>
    <message>
        <source>Reconnect</source>
        <translation>Neu verbinden</translation>
    </message>
</context>
<context>
    <name>stepwatch::LoginDialog</name>
    <message>
        <source>Log in to %1</source>
        <translation>Bei %1 anmelden</translation>
    </message>
    <message>
        <source>Is this the right machine?</source>
        <translation>Ist dies der richtige Rechner?</translation>
    </message>
    <message>
        <source>It goes to ssh, and is not stored.</source>
        <translation>Die Eingabe geht an ssh und wird nicht gespeichert.</translation>
    </message>
    <message>
        <source>&amp;Log in</source>
        <translation>An&amp;melden</translation>
    </message>
    <message>
        <source>Compare the fingerprint with the one from its administrator.</source>
        <translation>Vergleichen Sie den Fingerabdruck mit dem, den der Administrator nennt.</translation>
    </message>
    <message>
        <source>&amp;Trust and connect</source>
        <translation>&amp;Vertrauen und verbinden</translation>
    </message>
    <message>
        <source>&amp;Allow</source>
        <translation>&amp;Erlauben</translation>
    </message>
</context>
<context>
    <name>stepwatch::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Open folder…</source>
        <translation>&amp;Ordner öffnen…</translation>
    </message>
    <message>
        <source>Open &amp;remote…</source>
        <translation>&amp;Remote-Ordner öffnen…</translation>
    </message>
    <message>
        <source>Ctrl+Alt+O</source>
        <translation>Ctrl+Alt+O</translation>
    </message>
    <message>
        <source>Open recen&amp;t</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Close &amp;another folder</source>
        <translation>&amp;Anderen Ordner schließen</translation>
    </message>
    <message>
        <source>Open &amp;workspace…</source>
        <translation>Arbeitsbereich ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;Save workspace as…</source>
        <translation>Arbeitsbereich &amp;speichern unter…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>&amp;New config</source>
        <translation>&amp;Neue Konfiguration</translation>
    </message>
    <message>
        <source>Open confi&amp;g…</source>
        <translation>&amp;Konfiguration öffnen…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation>Ctrl+Shift+O</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>Find a &amp;command…</source>
        <translation>&amp;Befehl suchen…</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>&amp;Filter</source>
        <translation>&amp;Filtern</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>Ctrl+,</source>
        <translation>Ctrl+,</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Lauf</translation>
    </message>
    <message>
        <source>&amp;Metrics from printed lines…</source>
        <translation>&amp;Metriken aus Ausgabezeilen…</translation>
    </message>
    <message>
        <source>&amp;GPU log columns…</source>
        <translation>&amp;GPU-Log-Spalten…</translation>
    </message>
    <message>
        <source>&amp;Watch a machine…</source>
        <translation>Rechner &amp;beobachten…</translation>
    </message>
    <message>
        <source>R&amp;ules…</source>
        <translation>&amp;Regeln…</translation>
    </message>
    <message>
        <source>Launch the &amp;demo</source>
        <translation>&amp;Demo starten</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>TensorBoard, smdebug, CSV or JSON logs on this machine.</source>
        <translation>TensorBoard-, smdebug-, CSV- oder JSON-Logs auf diesem Rechner.</translation>
    </message>
    <message>
        <source>Launch your script here, over SSH or on Slurm.</source>
        <translation>Eigenes Skript hier, über SSH oder mit Slurm starten.</translation>
    </message>
    <message>
        <source>Three small networks really train, and one goes wrong.</source>
        <translation>Drei kleine Netze trainieren wirklich, und bei einem geht es schief.</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Fi&amp;ndings</source>
        <translation>&amp;Befunde</translation>
    </message>
    <message>
        <source>Ctrl+J</source>
        <translation>Ctrl+J</translation>
    </message>
    <message>
        <source>&amp;Run list</source>
        <translation>&amp;Liste der Läufe</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>F&amp;ull screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Open &amp;log</source>
        <translation>&amp;Protokoll öffnen</translation>
    </message>
    <message>
        <source>&amp;About Stepwatch</source>
        <translation>Über &amp;Stepwatch</translation>
    </message>
    <message>
        <source>&amp;Clear the recent items</source>
        <translation>Liste &amp;leeren</translation>
    </message>
    <message>
        <source>Go to run</source>
        <translation>Zum Lauf</translation>
    </message>
    <message>
        <source>Stop loading, and close the folder</source>
        <translation>Laden abbrechen und den Ordner schließen</translation>
    </message>
    <message>
        <source>Stepwatch</source>
        <translation>Stepwatch</translation>
    </message>
    <message>
        <source>Leave the remaining runs alone</source>
        <translation>Die übrigen Läufe unverändert lassen</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Closed %1.</source>
        <translation>%1 geschlossen.</translation>
    </message>
    <message>
        <source>Loading %p%</source>
        <translation>Laden %p%</translation>
    </message>
    <message>
        <source>Looking for runs…</source>
        <translation>Läufe werden gesucht…</translation>
    </message>
    <message>
        <source>No logs in %1 yet</source>
        <translation>Noch keine Logs in %1</translation>
    </message>
    <message>
        <source>Open a folder of logs</source>
        <translation>Log-Ordner öffnen</translation>
    </message>
    <message>
        <source>We&amp;bhook…</source>
        <translation>Web&amp;hook…</translation>
    </message>
    <message>
        <source>Re&amp;port…</source>
        <translation>Beri&amp;cht…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+E</source>
        <translation>Ctrl+Shift+E</translation>
    </message>
    <message>
        <source>The same over SSH or from a bucket, with nothing to install there.</source>
        <translation>Dasselbe über SSH oder aus einem Bucket, ohne dort etwas zu installieren.</translation>
    </message>
    <message>
        <source>E&amp;xport all points…</source>
        <translation>Alle Punkte e&amp;xportieren…</translation>
    </message>
</context>
<context>
    <name>stepwatch::MapPage</name>
    <message>
        <source>No listed tensor is a gradient with a norm. Turn on the “gradients” collection, whole or with the l2_norm reduction.</source>
        <translation>Kein aufgelisteter Tensor ist ein Gradient mit Norm. Aktivieren Sie die Sammlung „gradients“, vollständig oder mit der Reduktion l2_norm.</translation>
    </message>
    <message>
        <source>No listed tensor is a weight with a norm. Turn on the “weights” collection, whole or with the l2_norm reduction.</source>
        <translation>Kein aufgelisteter Tensor ist ein Gewicht mit Norm. Aktivieren Sie die Sammlung „weights“, vollständig oder mit der Reduktion l2_norm.</translation>
    </message>
    <message>
        <source>This needs whole weights at two steps or more. Turn on the “weights” collection, without reductions.</source>
        <translation>Dies braucht vollständige Gewichte bei mindestens zwei Schritten. Aktivieren Sie die Sammlung „weights“ ohne Reduktionen.</translation>
    </message>
    <message>
        <source>This needs whole tensors. Turn on a collection without reductions.</source>
        <translation>Dies braucht ganze Tensoren. Aktivieren Sie eine Sammlung ohne Reduktionen.</translation>
    </message>
    <message>
        <source>Gradient norm</source>
        <translation>Gradientennorm</translation>
    </message>
    <message>
        <source>Weight norm</source>
        <translation>Gewichtsnorm</translation>
    </message>
    <message>
        <source>Update ratio</source>
        <translation>Update-Verhältnis</translation>
    </message>
    <message>
        <source>Share of zeros</source>
        <translation>Anteil Nullen</translation>
    </message>
    <message>
        <source>Share not finite</source>
        <translation>Anteil nicht endlich</translation>
    </message>
    <message>
        <source>Model map</source>
        <translation>Modellkarte</translation>
    </message>
    <message>
        <source>&amp;Colour by</source>
        <translation>Fa&amp;rbe nach</translation>
    </message>
    <message>
        <source>The map needs the tensors themselves. Press Read above.</source>
        <translation>Die Karte braucht die Tensoren selbst. Klicken Sie oben auf „Lesen“.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>holds NaN</source>
        <translation>enthält NaN</translation>
    </message>
    <message>
        <source>is infinite</source>
        <translation>ist unendlich</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>%1 at step %2: %3</source>
        <translation>%1 bei Schritt %2: %3</translation>
    </message>
    <message>
        <source>%1 by saved steps; a cell shows the worst of several.</source>
        <translation>%1 nach gespeicherten Schritten; eine Zelle zeigt den schlechtesten von mehreren Werten.</translation>
    </message>
    <message>
        <source>%1 by saved steps.</source>
        <translation>%1 nach gespeicherten Schritten.</translation>
    </message>
    <message>
        <source>Gradients</source>
        <translation>Gradienten</translation>
    </message>
    <message>
        <source>Tensors</source>
        <translation>Tensoren</translation>
    </message>
    <message>
        <source>Click to open one, or drag to zoom.</source>
        <translation>Klicken öffnet einen, Ziehen zoomt.</translation>
    </message>
    <message>
        <source>Right-click to see all again.</source>
        <translation>Ein Rechtsklick zeigt wieder alles.</translation>
    </message>
</context>
<context>
    <name>stepwatch::MediaCard</name>
    <message>
        <source>Its first is at step %1.</source>
        <translation>Der erste Eintrag liegt bei Schritt %1.</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>Schritt %1</translation>
    </message>
    <message>
        <source>These are not shown here. “stepwatch export --what %1” lists them.</source>
        <translation>Diese werden hier nicht angezeigt. „stepwatch export --what %1“ listet sie auf.</translation>
    </message>
</context>
<context>
    <name>stepwatch::MediaView</name>
    <message>
        <source>Filter tags</source>
        <translation>Tags filtern</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Tags</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Step %1, the newest</source>
        <translation>Schritt %1, der neueste</translation>
    </message>
    <message>
        <source>&amp;Size</source>
        <translation>&amp;Größe</translation>
    </message>
    <message>
        <source>No tag matches “%1”</source>
        <translation>Kein Tag passt zu „%1“</translation>
    </message>
    <message>
        <source>Change or clear the filter.</source>
        <translation>Ändern oder leeren Sie den Filter.</translation>
    </message>
    <message>
        <source>%1 (entry %2)</source>
        <translation>%1 (Eintrag %2)</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Schritt %1</translation>
    </message>
    <message>
        <source>S&amp;ource</source>
        <translation>&amp;Quelltext</translation>
    </message>
    <message>
        <source>Show text as it was logged, and not as Markdown</source>
        <translation>Text so zeigen, wie er geloggt wurde, statt als Markdown</translation>
    </message>
    <message>
        <source>No media yet</source>
        <translation>Noch keine Medien</translation>
    </message>
    <message>
        <source>Images, text, audio, PR curves and tables appear as soon as a checked run logs some, with SummaryWriter.add_image or wandb.Table for example.</source>
        <translation>Bilder, Text, Audio, PR-Kurven und Tabellen erscheinen, sobald ein angehakter Lauf welche loggt, etwa mit SummaryWriter.add_image oder wandb.Table.</translation>
    </message>
</context>
<context>
    <name>stepwatch::MetricRows</name>
    <message>
        <source>Metrics</source>
        <translation>Metriken</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>Zuletzt</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Bestwert</translation>
    </message>
    <message>
        <source>At step</source>
        <translation>Bei Schritt</translation>
    </message>
    <message>
        <source>Chart of %1</source>
        <translation>Diagramm von %1</translation>
    </message>
</context>
<context>
    <name>stepwatch::MetricsControls</name>
    <message>
        <source>Filter tags</source>
        <translation>Tags filtern</translation>
    </message>
    <message>
        <source>Lo&amp;g y</source>
        <translation>Lo&amp;g y</translation>
    </message>
    <message>
        <source>Gro&amp;up…</source>
        <translation>Gr&amp;uppieren…</translation>
    </message>
    <message>
        <source>Average runs, such as the seeds of one setting</source>
        <translation>Läufe mitteln, etwa die Seeds einer Einstellung</translation>
    </message>
    <message>
        <source>X axis</source>
        <translation>x-Achse</translation>
    </message>
    <message>
        <source>By step</source>
        <translation>Nach Schritt</translation>
    </message>
    <message>
        <source>By relative time</source>
        <translation>Nach relativer Zeit</translation>
    </message>
    <message>
        <source>By wall time</source>
        <translation>Nach Uhrzeit</translation>
    </message>
    <message>
        <source>By a metric…</source>
        <translation>Nach Metrik…</translation>
    </message>
    <message>
        <source>Kind of smoothing</source>
        <translation>Art der Glättung</translation>
    </message>
    <message>
        <source>TensorBoard&apos;s moving average, or the mean of the last so many points</source>
        <translation>Der gleitende Durchschnitt von TensorBoard oder der Mittelwert einer festen Zahl letzter Punkte</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>Glättung</translation>
    </message>
    <message>
        <source>Window mean</source>
        <translation>Fenstermittel</translation>
    </message>
    <message>
        <source>New c&amp;hart…</source>
        <translation>Neues D&amp;iagramm…</translation>
    </message>
    <message>
        <source>Several tags on one chart, or a formula</source>
        <translation>Mehrere Tags in einem Diagramm oder eine Formel</translation>
    </message>
    <message>
        <source>&amp;Options</source>
        <translation>&amp;Optionen</translation>
    </message>
    <message>
        <source>Logarithmic &amp;x axis</source>
        <translation>Logarithmische &amp;x-Achse</translation>
    </message>
    <message>
        <source>Let &amp;outliers run off the chart</source>
        <translation>&amp;Ausreißer beim Skalieren ignorieren</translation>
    </message>
    <message>
        <source>&amp;Hide what a resume superseded</source>
        <translation>Durch &amp;Fortsetzen Ersetztes ausblenden</translation>
    </message>
    <message>
        <source>&amp;Zoom all charts together</source>
        <translation>Alle Diagramme gemeinsam &amp;zoomen</translation>
    </message>
    <message>
        <source>A chart for each &amp;mode</source>
        <translation>Ein Diagramm je &amp;Modus</translation>
    </message>
    <message>
        <source>A chart for each &amp;worker</source>
        <translation>Ein Diagramm je &amp;Worker</translation>
    </message>
    <message>
        <source>A chart for each &amp;subfolder or file</source>
        <translation>Ein Diagramm je Unte&amp;rordner oder Datei</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Nach %1</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
</context>
<context>
    <name>stepwatch::MetricsView</name>
    <message>
        <source>“%1” failed before it logged any. The Console shows what it printed.</source>
        <translation>„%1“ ist fehlgeschlagen, bevor welche geloggt wurden. Die Konsole zeigt die Ausgabe.</translation>
    </message>
    <message>
        <source>“%1” has profiles, which are in the Profile view.</source>
        <translation>„%1“ hat Profile; sie stehen in der Ansicht „Profil“.</translation>
    </message>
    <message>
        <source>“%1” has results in the Benchmarks view.</source>
        <translation>„%1“ hat Ergebnisse in der Ansicht „Benchmarks“.</translation>
    </message>
    <message>
        <source>“%1” has machine readings, which are in the System view.</source>
        <translation>„%1“ hat Systemmesswerte; sie stehen in der Ansicht „System“.</translation>
    </message>
    <message>
        <source>Charts appear as soon as a checked run logs a scalar, with SummaryWriter.add_scalar or tf.summary.scalar for example.</source>
        <translation>Diagramme erscheinen, sobald ein angehakter Lauf einen Skalar loggt, etwa mit SummaryWriter.add_scalar oder tf.summary.scalar.</translation>
    </message>
    <message>
        <source>Drag to zoom, Shift+drag to pan, Ctrl+wheel to zoom at the cursor, double-click to reset. Drag a title to move its chart.</source>
        <translation>Ziehen zoomt, Umschalt+Ziehen verschiebt, Strg+Mausrad zoomt am Zeiger, Doppelklick setzt zurück. Ziehen am Titel versetzt das Diagramm.</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Sonstige</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message numerus="yes">
        <source>%n chart(s)</source>
        <translation>
            <numerusform>%n Diagramm</numerusform>
            <numerusform>%n Diagramme</numerusform>
        </translation>
    </message>
    <message>
        <source>No scalars yet</source>
        <translation>Noch keine Skalare</translation>
    </message>
    <message>
        <source>No tag matches “%1”</source>
        <translation>Kein Tag passt zu „%1“</translation>
    </message>
    <message>
        <source>Change or clear the filter.</source>
        <translation>Ändern oder leeren Sie den Filter.</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n run(s))</source>
        <translation>
            <numerusform>%1 (%n Lauf)</numerusform>
            <numerusform>%1 (%n Läufe)</numerusform>
        </translation>
    </message>
    <message>
        <source>Logarithmic &amp;y axis</source>
        <translation>Logarithmische &amp;y-Achse</translation>
    </message>
    <message>
        <source>Com&amp;bine with other tags…</source>
        <translation>Mit anderen &amp;Tags kombinieren…</translation>
    </message>
    <message>
        <source>E&amp;dit…</source>
        <translation>&amp;Bearbeiten…</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Charts appear as soon as the script logs or prints a number. Some writers hold data back until they flush. If the Console shows numbers that are missing here, use Run &gt; Metrics from printed lines.</source>
        <translation>Diagramme erscheinen, sobald das Skript eine Zahl protokolliert oder ausgibt. Manche Writer halten Daten bis zum Flush zurück. Zeigt die Konsole Zahlen, die hier fehlen, verwenden Sie „Lauf &gt; Metriken aus Ausgabezeilen“.</translation>
    </message>
    <message>
        <source>The statistics of tensors are in the Tensors view, where you can pin one to this view.</source>
        <translation>Die Statistiken der Tensoren stehen in der Ansicht „Tensoren“. Dort können Sie eine hier anheften.</translation>
    </message>
    <message>
        <source>attempt %1</source>
        <translation>Versuch %1</translation>
    </message>
    <message>
        <source>&amp;Figure for a paper…</source>
        <translation>A&amp;bbildung für ein Paper…</translation>
    </message>
</context>
<context>
    <name>stepwatch::NamePicker</name>
    <message>
        <source>Filter tags</source>
        <translation>Tags filtern</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Tags</translation>
    </message>
</context>
<context>
    <name>stepwatch::OfferBar</name>
    <message>
        <source>Is this a log of “%1”? Stepwatch cannot tell: %2</source>
        <translation>Ist dies ein Log von „%1“? Stepwatch kann es nicht erkennen: %2</translation>
    </message>
    <message>
        <source>Add to the run</source>
        <translation>Zum Lauf hinzufügen</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>The answer was not recorded</source>
        <translation>Die Antwort wurde nicht vermerkt</translation>
    </message>
</context>
<context>
    <name>stepwatch::OverviewView</name>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message numerus="yes">
        <source>‹ All %n run(s)</source>
        <translation>
            <numerusform>‹ %n Lauf</numerusform>
            <numerusform>‹ Alle %n Läufe</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stepwatch::ParallelChart</name>
    <message>
        <source>Parallel coordinates</source>
        <translation>Parallele Koordinaten</translation>
    </message>
    <message>
        <source>Drag along an axis to filter the runs, and click the axis to take that back.</source>
        <translation>Ziehen Sie entlang einer Achse, um die Läufe zu filtern. Ein Klick auf die Achse nimmt das zurück.</translation>
    </message>
    <message>
        <source>The checked runs differ in no hyperparameter.</source>
        <translation>Die markierten Läufe unterscheiden sich in keinem Hyperparameter.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
</context>
<context>
    <name>stepwatch::PatternDialog</name>
    <message>
        <source>Paste a few lines that your script prints</source>
        <translation>Fügen Sie einige Zeilen ein, die Ihr Skript ausgibt</translation>
    </message>
    <message>
        <source>Metrics from printed lines</source>
        <translation>Metriken aus Ausgabezeilen</translation>
    </message>
    <message>
        <source>Lines from a &amp;file…</source>
        <translation>Zeilen aus &amp;Datei…</translation>
    </message>
    <message>
        <source>Open a log</source>
        <translation>Log öffnen</translation>
    </message>
    <message>
        <source>&amp;Lines to try them on</source>
        <translation>&amp;Zeilen zum Testen</translation>
    </message>
    <message>
        <source>Chosen automatically</source>
        <translation>Automatisch gewählt</translation>
    </message>
    <message>
        <source>&amp;Metrics that were understood. Uncheck one to drop it, or double-click to rename it.</source>
        <translation>&amp;Erkannte Metriken. Entfernen Sie das Häkchen, um eine wegzulassen, oder doppelklicken Sie, um sie umzubenennen.</translation>
    </message>
    <message>
        <source>The number that is the &amp;step</source>
        <translation>Die Zahl, die der &amp;Schritt ist</translation>
    </message>
    <message>
        <source>&amp;Patterns for lines that are not understood, one on each line</source>
        <translation>&amp;Muster für nicht erkannte Zeilen, eines je Zeile</translation>
    </message>
    <message>
        <source>Copy a piece of a line, and put {step} or a metric&apos;s {name} for each number and * for whatever varies. A regular expression with named groups works too.</source>
        <translation>Kopieren Sie ein Stück einer Zeile und setzen Sie für jede Zahl {step} oder den Namen einer Metrik als {name} ein, und * für alles, was variiert. Auch ein regulärer Ausdruck mit benannten Gruppen funktioniert.</translation>
    </message>
</context>
<context>
    <name>stepwatch::PictureGrid</name>
    <message>
        <source>No image was logged at this step.</source>
        <translation>Bei diesem Schritt wurde kein Bild geloggt.</translation>
    </message>
    <message>
        <source>&amp;Copy the image</source>
        <translation>Bild &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Save the image…</source>
        <translation>Bild &amp;speichern…</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Abspielen</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>An&amp;halten</translation>
    </message>
</context>
<context>
    <name>stepwatch::PlotTabs</name>
    <message>
        <source>Kind of plot</source>
        <translation>Art des Diagramms</translation>
    </message>
    <message>
        <source>Parallel coordinates</source>
        <translation>Parallele Koordinaten</translation>
    </message>
    <message>
        <source>Scatter plot</source>
        <translation>Streudiagramm</translation>
    </message>
</context>
<context>
    <name>stepwatch::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>&amp;Reopen the last folders at the start</source>
        <translation>Beim Start die letzten &amp;Ordner wieder öffnen</translation>
    </message>
    <message>
        <source>Another language shows from the next start. German and Chinese are machine-translated.</source>
        <translation>Eine andere Sprache gilt ab dem nächsten Start. Deutsch und Chinesisch sind maschinell übersetzt.</translation>
    </message>
    <message>
        <source>Rules and &amp;notifications…</source>
        <translation>&amp;Regeln und Benachrichtigungen…</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Farbschema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>S&amp;prache</translation>
    </message>
</context>
<context>
    <name>stepwatch::PreferencesKeeper</name>
    <message>
        <source>Your preferences are not in force. %1</source>
        <translation>Ihre Einstellungen sind nicht wirksam. %1</translation>
    </message>
    <message>
        <source>Your preferences hold only until you quit. %1</source>
        <translation>Ihre Einstellungen gelten nur bis zum Beenden. %1</translation>
    </message>
</context>
<context>
    <name>stepwatch::PresetMenu</name>
    <message>
        <source>Delete a preset</source>
        <translation>Vorlage löschen</translation>
    </message>
    <message>
        <source>Delete the preset “%1”?</source>
        <translation>Vorlage „%1“ löschen?</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Deleted the preset “%1”.</source>
        <translation>Vorlage „%1“ gelöscht.</translation>
    </message>
    <message>
        <source>Save as a preset…</source>
        <translation>Als Vorlage speichern…</translation>
    </message>
    <message>
        <source>Save as a preset</source>
        <translation>Als Vorlage speichern</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Saved the preset “%1”.</source>
        <translation>Vorlage „%1“ gespeichert.</translation>
    </message>
</context>
<context>
    <name>stepwatch::PrintedMetricsTable</name>
    <message>
        <source>Metrics found</source>
        <translation>Gefundene Metriken</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>Metrik</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Last step</source>
        <translation>Letzter Schritt</translation>
    </message>
    <message>
        <source>Last value</source>
        <translation>Letzter Wert</translation>
    </message>
    <message>
        <source>Shown as</source>
        <translation>Angezeigt als</translation>
    </message>
</context>
<context>
    <name>stepwatch::ProblemView</name>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
</context>
<context>
    <name>stepwatch::ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>“stepwatch inspect” lists the rest.</source>
        <translation>„stepwatch inspect“ listet den Rest auf.</translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n Problem</numerusform>
            <numerusform>%n Probleme</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stepwatch::ProcessDiagram</name>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>Processes and their devices</source>
        <translation>Prozesse und ihre Geräte</translation>
    </message>
    <message>
        <source>GPU %1–%2</source>
        <translation>GPU %1–%2</translation>
    </message>
    <message>
        <source>GPU %1</source>
        <translation>GPU %1</translation>
    </message>
    <message>
        <source>Any device</source>
        <translation>Beliebiges Gerät</translation>
    </message>
    <message>
        <source>TPU</source>
        <translation>TPU</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>rank %1</source>
        <translation>Rank %1</translation>
    </message>
    <message>
        <source>your script</source>
        <translation>Ihr Skript</translation>
    </message>
</context>
<context>
    <name>stepwatch::ProfileView</name>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>&amp;Profile now</source>
        <translation>Jetzt &amp;profilieren</translation>
    </message>
    <message>
        <source>What to show</source>
        <translation>Anzeige</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Python</source>
        <translation>Python</translation>
    </message>
    <message>
        <source> steps</source>
        <translation> Schritte</translation>
    </message>
    <message>
        <source>Steps to profile</source>
        <translation>Zu profilierende Schritte</translation>
    </message>
    <message>
        <source>Traces the next steps, with their data loading and Python calls.</source>
        <translation>Zeichnet einen Trace der nächsten Schritte auf, samt Laden der Daten und Python-Aufrufen.</translation>
    </message>
    <message>
        <source>Nothing has been profiled</source>
        <translation>Es wurde nichts profiliert</translation>
    </message>
    <message>
        <source>Launch a run with Record tensors and press Profile now, or open a folder with traces of torch.profiler, TensorFlow or smdebug.</source>
        <translation>Starten Sie einen Lauf mit „Tensoren aufzeichnen“ und klicken Sie auf „Jetzt profilieren“, oder öffnen Sie einen Ordner mit Traces von torch.profiler, TensorFlow oder smdebug.</translation>
    </message>
    <message>
        <source>%1 unread</source>
        <translation>%1 ungelesen</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>No spans yet</source>
        <translation>Noch keine Spans</translation>
    </message>
    <message>
        <source>No step times yet</source>
        <translation>Noch keine Schrittzeiten</translation>
    </message>
    <message>
        <source>No Python profile yet</source>
        <translation>Noch kein Python-Profil</translation>
    </message>
    <message>
        <source>Press Profile now. What it records appears here as soon as it is written.</source>
        <translation>Klicken Sie auf „Jetzt profilieren“. Die Aufzeichnung erscheint hier, sobald sie geschrieben ist.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” was asked to profile its next %n step(s).</source>
        <translation>
            <numerusform>„%1“ wurde angewiesen, als Nächstes %n Schritt zu profilieren.</numerusform>
            <numerusform>„%1“ wurde angewiesen, die nächsten %n Schritte zu profilieren.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” was asked to turn smdebug&apos;s timelines on. They stay on.</source>
        <translation>„%1“ wurde angewiesen, die Zeitleisten von smdebug einzuschalten. Sie bleiben an.</translation>
    </message>
    <message>
        <source>The run was not profiled</source>
        <translation>Der Lauf wurde nicht profiliert</translation>
    </message>
    <message>
        <source>Turns smdebug&apos;s timelines on, and leaves them on. Python is not profiled, since smdebug would die of it.</source>
        <translation>Schaltet die Zeitleisten von smdebug ein und lässt sie an. Python wird nicht profiliert, da smdebug sonst abstürzen würde.</translation>
    </message>
    <message>
        <source>GPU time</source>
        <translation>GPU-Zeit</translation>
    </message>
    <message>
        <source>No work of a GPU has been traced</source>
        <translation>Es wurde keine Arbeit einer GPU aufgezeichnet</translation>
    </message>
</context>
<context>
    <name>stepwatch::ProfilerPage</name>
    <message>
        <source>What to profile</source>
        <translation>Was profiliert werden soll</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Times are drawn for a job that starts now, with steps of</source>
        <translation>Zeiten gelten für einen jetzt startenden Job mit Schritten von</translation>
    </message>
    <message>
        <source>What gets profiled</source>
        <translation>Was profiliert wird</translation>
    </message>
    <message>
        <source>Nothing, until the errors are fixed.</source>
        <translation>Nichts, solange die Fehler nicht behoben sind.</translation>
    </message>
    <message>
        <source>Nothing: profiling is off.</source>
        <translation>Nichts: Profiling ist aus.</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Every step</source>
        <translation>Jeder Schritt</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
</context>
<context>
    <name>stepwatch::PythonPage</name>
    <message>
        <source>Function</source>
        <translation>Funktion</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Aufrufe</translation>
    </message>
    <message>
        <source>Own</source>
        <translation>Eigenzeit</translation>
    </message>
    <message>
        <source>Cumulative</source>
        <translation>Kumuliert</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Flame graph</source>
        <translation>Flame Graph</translation>
    </message>
    <message>
        <source>Time by function</source>
        <translation>Zeit nach Funktion</translation>
    </message>
    <message numerus="yes">
        <source>%n profile(s), added up</source>
        <translation>
            <numerusform>%n Profil, aufsummiert</numerusform>
            <numerusform>%n Profile, aufsummiert</numerusform>
        </translation>
    </message>
    <message>
        <source>No time was measured. smdebug&apos;s usual timer ticks only every 10 ms.</source>
        <translation>Es wurde keine Zeit gemessen. Der übliche Timer von smdebug tickt nur alle 10 ms.</translation>
    </message>
    <message>
        <source>Callers lie above what they call. Double-click a frame to zoom to it.</source>
        <translation>Aufrufer liegen über dem, was sie aufrufen. Ein Doppelklick zoomt auf einen Frame.</translation>
    </message>
    <message numerus="yes">
        <source>%n profile(s) to read</source>
        <translation>
            <numerusform>%n Profil zu lesen</numerusform>
            <numerusform>%n Profile zu lesen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stepwatch::ReadingBar</name>
    <message>
        <source>Reading</source>
        <translation>Lesevorgang</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Lesen</translation>
    </message>
    <message>
        <source>Stop reading</source>
        <translation>Lesen stoppen</translation>
    </message>
    <message>
        <source>Reading was stopped</source>
        <translation>Das Lesen wurde gestoppt</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
</context>
<context>
    <name>stepwatch::Readout</name>
    <message>
        <source>%1 (superseded)</source>
        <translation>%1 (ersetzt)</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Runs %1–%2 of %3</source>
        <translation>Läufe %1–%2 von %3</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Smoothed</source>
        <translation>Geglättet</translation>
    </message>
    <message>
        <source>Band</source>
        <translation>Band</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
</context>
<context>
    <name>stepwatch::RemoteFolderDialog</name>
    <message>
        <source>&amp;Connect</source>
        <translation>&amp;Verbinden</translation>
    </message>
    <message>
        <source>Open a remote folder</source>
        <translation>Remote-Ordner öffnen</translation>
    </message>
    <message>
        <source>Choose a folder on %1</source>
        <translation>Ordner auf %1 wählen</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>&amp;Nach oben</translation>
    </message>
    <message>
        <source>Folders</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>&amp;Folder</source>
        <translation>O&amp;rdner</translation>
    </message>
    <message>
        <source>Asking %1…</source>
        <translation>Warte auf Antwort von %1…</translation>
    </message>
    <message>
        <source>Connect to see its folders. Nothing has to be installed there.</source>
        <translation>Verbinden Sie sich, um die Ordner zu sehen. Dort muss nichts installiert werden.</translation>
    </message>
    <message numerus="yes">
        <source>%n folder(s)</source>
        <translation>
            <numerusform>%n Ordner</numerusform>
            <numerusform>%n Ordner</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n Datei</numerusform>
            <numerusform>%n Dateien</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Where</source>
        <translation>&amp;Ziel</translation>
    </message>
</context>
<context>
    <name>stepwatch::ReportDialog</name>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>What you tried, and what you found</source>
        <translation>Was Sie versucht und was Sie gefunden haben</translation>
    </message>
    <message>
        <source>&amp;Save as HTML…</source>
        <translation>Als HTML &amp;speichern…</translation>
    </message>
    <message>
        <source>&amp;All or none</source>
        <translation>&amp;Alle oder keine</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Titel</translation>
    </message>
    <message>
        <source>&amp;Introduction</source>
        <translation>&amp;Einleitung</translation>
    </message>
    <message>
        <source>&amp;Charts</source>
        <translation>&amp;Diagramme</translation>
    </message>
    <message numerus="yes">
        <source>One file with the %n shown run(s): these charts, the table, findings, notes, commands and commits.</source>
        <translation>
            <numerusform>Eine Datei mit %n gezeigtem Lauf: diese Diagramme, die Tabelle, Befunde, Notizen, Befehle und Commits.</numerusform>
            <numerusform>Eine Datei mit den %n gezeigten Läufen: diese Diagramme, die Tabelle, Befunde, Notizen, Befehle und Commits.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stepwatch::RequestCounter</name>
    <message numerus="yes">
        <source>%Ln cloud request(s)</source>
        <translation>
            <numerusform>%Ln Cloud-Anfrage</numerusform>
            <numerusform>%Ln Cloud-Anfragen</numerusform>
        </translation>
    </message>
    <message>
        <source>Since Stepwatch has started. They have fetched %1.</source>
        <translation>Seit dem Start von Stepwatch. Sie haben %1 geholt.</translation>
    </message>
</context>
<context>
    <name>stepwatch::ResizeMenu</name>
    <message>
        <source>Resi&amp;ze</source>
        <translation>&amp;Größe ändern</translation>
    </message>
    <message>
        <source>Move the divider &amp;left</source>
        <translation>Trennlinie nach &amp;links</translation>
    </message>
    <message>
        <source>Alt+Left</source>
        <translation>Alt+Left</translation>
    </message>
    <message>
        <source>Move the divider &amp;right</source>
        <translation>Trennlinie nach &amp;rechts</translation>
    </message>
    <message>
        <source>Alt+Right</source>
        <translation>Alt+Right</translation>
    </message>
    <message>
        <source>Move the divider &amp;up</source>
        <translation>Trennlinie nach &amp;oben</translation>
    </message>
    <message>
        <source>Alt+PgUp</source>
        <translation>Alt+PgUp</translation>
    </message>
    <message>
        <source>Move the divider &amp;down</source>
        <translation>Trennlinie nach &amp;unten</translation>
    </message>
    <message>
        <source>Alt+PgDown</source>
        <translation>Alt+PgDown</translation>
    </message>
    <message>
        <source>&amp;Widen the column</source>
        <translation>Spalte &amp;breiter</translation>
    </message>
    <message>
        <source>Alt++</source>
        <translation>Alt++</translation>
    </message>
    <message>
        <source>&amp;Narrow the column</source>
        <translation>Spalte &amp;schmaler</translation>
    </message>
    <message>
        <source>Alt+-</source>
        <translation>Alt+-</translation>
    </message>
</context>
<context>
    <name>stepwatch::ResumeDialog</name>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>%1, perhaps of another run</source>
        <translation>%1, vielleicht von einem anderen Lauf</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keiner</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>Anderer</translation>
    </message>
    <message>
        <source>Its path on the run&apos;s host</source>
        <translation>Sein Pfad auf dem Host des Laufs</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>&amp;Fortsetzen</translation>
    </message>
    <message>
        <source>“%1” gets a new attempt, with the code as it is now. Its curves go on.</source>
        <translation>„%1“ erhält einen neuen Versuch, mit dem aktuellen Stand des Codes. Die Kurven werden fortgeführt.</translation>
    </message>
    <message>
        <source>&amp;Checkpoint</source>
        <translation>&amp;Checkpoint</translation>
    </message>
    <message>
        <source>&amp;Add to the command</source>
        <translation>An den &amp;Befehl anhängen</translation>
    </message>
    <message>
        <source>Without a checkpoint, the same command runs again.</source>
        <translation>Ohne Checkpoint wird derselbe Befehl erneut ausgeführt.</translation>
    </message>
    <message>
        <source>%1 is not whole, and is not offered.</source>
        <translation>%1 ist unvollständig und wird nicht angeboten.</translation>
    </message>
</context>
<context>
    <name>stepwatch::RulesDialog</name>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>(off)</source>
        <translation>(aus)</translation>
    </message>
    <message>
        <source>(stops)</source>
        <translation>(stoppt)</translation>
    </message>
    <message>
        <source>Correct the rules marked ✕ first.</source>
        <translation>Korrigieren Sie zuerst die mit ✕ markierten Regeln.</translation>
    </message>
    <message>
        <source>Saving stops what has such a finding already: %1.</source>
        <translation>Das Speichern stoppt Läufe, die einen solchen Befund bereits haben: %1.</translation>
    </message>
    <message>
        <source>These hold for all runs, and for “stepwatch diagnose”.</source>
        <translation>Die Regeln gelten für alle Läufe und für „stepwatch diagnose“.</translation>
    </message>
</context>
<context>
    <name>stepwatch::RunActions</name>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s)</source>
        <translation>
            <numerusform>%n Lauf</numerusform>
            <numerusform>%n Läufe</numerusform>
        </translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>&amp;New run…</source>
        <translation>&amp;Neuer Lauf…</translation>
    </message>
    <message>
        <source>&amp;Run again</source>
        <translation>&amp;Erneut starten</translation>
    </message>
    <message>
        <source>Ctrl+Shift+R</source>
        <translation>Ctrl+Shift+R</translation>
    </message>
    <message>
        <source>Clone and &amp;edit…</source>
        <translation>&amp;Klonen und bearbeiten…</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Clone its s&amp;weep…</source>
        <translation>S&amp;weep klonen…</translation>
    </message>
    <message>
        <source>Re&amp;queue…</source>
        <translation>Neu e&amp;inreihen…</translation>
    </message>
    <message>
        <source>&amp;Stop…</source>
        <translation>&amp;Stoppen…</translation>
    </message>
    <message>
        <source>Ctrl+.</source>
        <translation>Ctrl+.</translation>
    </message>
    <message>
        <source>De&amp;lete…</source>
        <translation>&amp;Löschen…</translation>
    </message>
    <message>
        <source>&amp;Close folder</source>
        <translation>Ordner s&amp;chließen</translation>
    </message>
    <message>
        <source>Copy &amp;path</source>
        <translation>&amp;Pfad kopieren</translation>
    </message>
    <message>
        <source>Show &amp;only this</source>
        <translation>N&amp;ur diesen anzeigen</translation>
    </message>
    <message>
        <source>&amp;Alias, note and colour…</source>
        <translation>&amp;Alias, Notiz und Farbe…</translation>
    </message>
    <message>
        <source>Launching the demo…</source>
        <translation>Demo wird gestartet…</translation>
    </message>
    <message>
        <source>The demo did not start</source>
        <translation>Die Demo ist nicht gestartet</translation>
    </message>
    <message>
        <source>The run cannot be edited</source>
        <translation>Der Lauf kann nicht bearbeitet werden</translation>
    </message>
    <message>
        <source>“%1” was part of a sweep. By itself it starts at once, whatever that sweep&apos;s limit, and may take a GPU that the sweep is using.</source>
        <translation>„%1“ war Teil eines Sweeps. Allein startet der Lauf sofort, ungeachtet des Limits dieses Sweeps, und belegt womöglich eine GPU, die der Sweep nutzt.</translation>
    </message>
    <message>
        <source>Launching “%1” again…</source>
        <translation>„%1“ wird erneut gestartet…</translation>
    </message>
    <message>
        <source>The run was not launched</source>
        <translation>Der Lauf wurde nicht gestartet</translation>
    </message>
    <message>
        <source>Stop %1, with every process started? What has been logged is kept.</source>
        <translation>%1 samt allen gestarteten Prozessen stoppen? Bereits Geloggtes bleibt erhalten.</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Stoppen</translation>
    </message>
    <message>
        <source>Stopping %1…</source>
        <translation>Stoppe %1…</translation>
    </message>
    <message>
        <source>Stopped %1.</source>
        <translation>%1 gestoppt.</translation>
    </message>
    <message>
        <source>The run was not stopped</source>
        <translation>Der Lauf wurde nicht gestoppt</translation>
    </message>
    <message>
        <source>Re&amp;queue</source>
        <translation>Neu e&amp;inreihen</translation>
    </message>
    <message>
        <source>Requeuing %1…</source>
        <translation>Reihe %1 neu ein…</translation>
    </message>
    <message>
        <source>Requeued %1.</source>
        <translation>%1 neu eingereiht.</translation>
    </message>
    <message>
        <source>The run was not requeued</source>
        <translation>Der Lauf wurde nicht neu eingereiht</translation>
    </message>
    <message>
        <source>Delete %1 for good? All logs, checkpoints and other files in here go too:

%2</source>
        <translation>%1 endgültig löschen? Auch alle Logs, Checkpoints und anderen Dateien hierin werden gelöscht:

%2</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Deleting %1…</source>
        <translation>Lösche %1…</translation>
    </message>
    <message>
        <source>Deleted %1.</source>
        <translation>%1 gelöscht.</translation>
    </message>
    <message>
        <source>The run was not deleted</source>
        <translation>Der Lauf wurde nicht gelöscht</translation>
    </message>
    <message numerus="yes">
        <source>Stepwatch is still working on %n run(s). If you quit now, that may be left half done.</source>
        <translation>
            <numerusform>Stepwatch arbeitet noch an %n Lauf. Wenn Sie jetzt beenden, bleibt das womöglich halb erledigt.</numerusform>
            <numerusform>Stepwatch arbeitet noch an %n Läufen. Wenn Sie jetzt beenden, bleibt das womöglich halb erledigt.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Closed %1.</source>
        <translation>%1 geschlossen.</translation>
    </message>
    <message>
        <source>“%1” was launched.</source>
        <translation>„%1“ wurde gestartet.</translation>
    </message>
    <message>
        <source>The copy of the working folder</source>
        <translation>Die Kopie des Arbeitsordners</translation>
    </message>
    <message>
        <source>Resume from a c&amp;heckpoint…</source>
        <translation>&amp;Fortsetzen…</translation>
    </message>
    <message>
        <source>&amp;Kill now…</source>
        <translation>&amp;Zwangsweise beenden…</translation>
    </message>
    <message>
        <source>Looking for the checkpoints of %1…</source>
        <translation>Checkpoints von %1 werden gesucht…</translation>
    </message>
    <message>
        <source>The run was not resumed</source>
        <translation>Der Lauf wurde nicht fortgesetzt</translation>
    </message>
    <message>
        <source>Resuming %1…</source>
        <translation>Setze %1 fort…</translation>
    </message>
    <message>
        <source>Resumed %1.</source>
        <translation>%1 fortgesetzt.</translation>
    </message>
    <message>
        <source>Kill %1 now? A checkpoint that is being written will not be whole.</source>
        <translation>%1 jetzt zwangsweise beenden? Ein Checkpoint, der gerade geschrieben wird, bleibt unvollständig.</translation>
    </message>
    <message>
        <source>&amp;Kill now</source>
        <translation>&amp;Zwangsweise beenden</translation>
    </message>
    <message>
        <source>Killing %1…</source>
        <translation>Beende %1 zwangsweise…</translation>
    </message>
    <message>
        <source>&amp;Tags and project…</source>
        <translation>Tags und Pro&amp;jekt…</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>Take out of the archi&amp;ve</source>
        <translation>Aus dem Archi&amp;v holen</translation>
    </message>
    <message>
        <source>Archi&amp;ve</source>
        <translation>Archi&amp;vieren</translation>
    </message>
</context>
<context>
    <name>stepwatch::RunCatalog</name>
    <message>
        <source>a folder with so many text files is taken for a dataset</source>
        <translation>ein Ordner mit so vielen Textdateien gilt als Datensatz</translation>
    </message>
</context>
<context>
    <name>stepwatch::RunDelegate</name>
    <message numerus="yes">
        <source>%n tensor(s)</source>
        <translation>
            <numerusform>%n Tensor</numerusform>
            <numerusform>%n Tensoren</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n profile(s)</source>
        <translation>
            <numerusform>%n Profil</numerusform>
            <numerusform>%n Profile</numerusform>
        </translation>
    </message>
    <message>
        <source>benchmark results</source>
        <translation>Benchmark-Ergebnisse</translation>
    </message>
    <message>
        <source>machine readings</source>
        <translation>Systemmesswerte</translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n Problem</numerusform>
            <numerusform>%n Probleme</numerusform>
        </translation>
    </message>
    <message>
        <source>launched %1</source>
        <translation>gestartet %1</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message numerus="yes">
        <source>%1 point(s)</source>
        <translation>
            <numerusform>%1 Punkt</numerusform>
            <numerusform>%1 Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Last point: %1</source>
        <translation>Letzter Punkt: %1</translation>
    </message>
    <message numerus="yes">
        <source>Includes %n subfolder(s)</source>
        <translation>
            <numerusform>Enthält %n Unterordner</numerusform>
            <numerusform>Enthält %n Unterordner</numerusform>
        </translation>
    </message>
    <message>
        <source>code version %1 of %2</source>
        <translation>Codeversion %1 von %2</translation>
    </message>
    <message>
        <source>%1 not copied</source>
        <translation>%1 nicht kopiert</translation>
    </message>
    <message>
        <source>%1, past its time limit</source>
        <translation>%1, über das Zeitlimit hinaus</translation>
    </message>
    <message>
        <source>Archived</source>
        <translation>Archiviert</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>stepwatch::RunDetailsDialog</name>
    <message>
        <source>Alias, note and colour</source>
        <translation>Alias, Notiz und Farbe</translation>
    </message>
    <message>
        <source>&amp;Alias</source>
        <translation>A&amp;lias</translation>
    </message>
    <message>
        <source>&amp;Note</source>
        <translation>&amp;Notiz</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>&amp;Other…</source>
        <translation>An&amp;dere…</translation>
    </message>
    <message>
        <source>Colour %1</source>
        <translation>Farbe %1</translation>
    </message>
    <message>
        <source>Not given</source>
        <translation>Nicht angegeben</translation>
    </message>
    <message>
        <source>For the progress of a run that does not tell its own total</source>
        <translation>Für den Fortschritt eines Laufs, der seine Gesamtzahl nicht selbst meldet</translation>
    </message>
    <message>
        <source>&amp;Total steps</source>
        <translation>&amp;Schritte insgesamt</translation>
    </message>
</context>
<context>
    <name>stepwatch::RunFilterBox</name>
    <message>
        <source>Part of a name, a regular expression, or conditions such as
%1
Down lists what can come next.</source>
        <translation>Teil eines Namens, ein regulärer Ausdruck oder Bedingungen wie
%1
Pfeil nach unten zeigt, was folgen kann.</translation>
    </message>
</context>
<context>
    <name>stepwatch::RunGuard</name>
    <message>
        <source>“%1” has finished</source>
        <translation>„%1“ ist fertig</translation>
    </message>
    <message>
        <source>“%1” has failed</source>
        <translation>„%1“ ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>%1 in “%2”</source>
        <translation>%1 in „%2“</translation>
    </message>
    <message>
        <source>Stopped “%1” for the rule %2</source>
        <translation>„%1“ wegen der Regel %2 gestoppt</translation>
    </message>
    <message>
        <source>Could not stop “%1” for the rule %2</source>
        <translation>Stoppen von „%1“ wegen der Regel %2 fehlgeschlagen</translation>
    </message>
</context>
<context>
    <name>stepwatch::RunHealth</name>
    <message>
        <source>GPU %1</source>
        <translation>GPU %1</translation>
    </message>
    <message>
        <source>%1 % busy</source>
        <translation>%1 % ausgelastet</translation>
    </message>
    <message>
        <source>%1 of %2 GiB</source>
        <translation>%1 von %2 GiB</translation>
    </message>
    <message>
        <source>%1 °C</source>
        <translation>%1 °C</translation>
    </message>
    <message>
        <source>%1 W</source>
        <translation>%1 W</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPUs</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Give a total…</source>
        <translation>Gesamtzahl angeben…</translation>
    </message>
    <message>
        <source>Resume…</source>
        <translation>Fortsetzen…</translation>
    </message>
    <message>
        <source>Stop…</source>
        <translation>Stoppen…</translation>
    </message>
    <message>
        <source>Kill now…</source>
        <translation>Zwangsweise beenden…</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>Erneut starten</translation>
    </message>
    <message>
        <source>Clone and edit…</source>
        <translation>Klonen und bearbeiten…</translation>
    </message>
    <message>
        <source>Show where</source>
        <translation>Stelle anzeigen</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Alle anzeigen</translation>
    </message>
    <message>
        <source>Console</source>
        <translation>Konsole</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>attempt %1</source>
        <translation>Versuch %1</translation>
    </message>
    <message>
        <source>ends at about %1</source>
        <translation>endet etwa %1</translation>
    </message>
</context>
<context>
    <name>stepwatch::RunPage</name>
    <message>
        <source>What to show</source>
        <translation>Anzeige</translation>
    </message>
    <message>
        <source>&amp;Command</source>
        <translation>Be&amp;fehl</translation>
    </message>
    <message>
        <source>&amp;Where</source>
        <translation>&amp;Ziel</translation>
    </message>
    <message>
        <source>&amp;Layout</source>
        <translation>&amp;Layout</translation>
    </message>
    <message>
        <source>Swee&amp;p</source>
        <translation>Swee&amp;p</translation>
    </message>
    <message>
        <source>&amp;Hook</source>
        <translation>&amp;Hook</translation>
    </message>
    <message>
        <source>Give the script a hook config, for stepwatch_hook or smdebug</source>
        <translation>Dem Skript eine Hook-Konfiguration mitgeben, für stepwatch_hook oder smdebug</translation>
    </message>
    <message>
        <source>P&amp;rofiler</source>
        <translation>P&amp;rofiler</translation>
    </message>
    <message>
        <source>Give the script a profiler config, for stepwatch_hook or smdebug</source>
        <translation>Dem Skript eine Profiler-Konfiguration mitgeben, für stepwatch_hook oder smdebug</translation>
    </message>
    <message>
        <source>&amp;Benchmark</source>
        <translation>Be&amp;nchmark</translation>
    </message>
    <message>
        <source>Add PerfZero&apos;s flags to the command</source>
        <translation>Die Flags von PerfZero an den Befehl anhängen</translation>
    </message>
    <message>
        <source>M&amp;achine</source>
        <translation>Re&amp;chner</translation>
    </message>
    <message>
        <source>Give the trainer a static_config.yaml</source>
        <translation>Dem Trainer eine static_config.yaml mitgeben</translation>
    </message>
    <message>
        <source>Files beside the hook config</source>
        <translation>Dateien neben der Hook-Konfiguration</translation>
    </message>
    <message>
        <source>New resourceconfig.json…</source>
        <translation>Neue resourceconfig.json…</translation>
    </message>
    <message>
        <source>smdebug reads that one from a fixed path, so a run cannot carry it.</source>
        <translation>smdebug liest diese Datei von einem festen Pfad, daher kann ein Lauf sie nicht mitbringen.</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Umgebung</translation>
    </message>
    <message>
        <source>&amp;smdebug</source>
        <translation>&amp;smdebug</translation>
    </message>
    <message>
        <source>A plain PyTorch script obeys this only with Record tensors on.</source>
        <translation>Ein einfaches PyTorch-Skript befolgt dies nur mit „Tensoren aufzeichnen“.</translation>
    </message>
    <message>
        <source>Turn it on</source>
        <translation>Einschalten</translation>
    </message>
    <message>
        <source>My script has a hook</source>
        <translation>Mein Skript hat einen Hook</translation>
    </message>
    <message>
        <source>&amp;Options</source>
        <translation>&amp;Optionen</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Configs</source>
        <translation>Konfigurationen</translation>
    </message>
</context>
<context>
    <name>stepwatch::RunPanel</name>
    <message>
        <source>Filter runs</source>
        <translation>Läufe filtern</translation>
    </message>
    <message>
        <source>Show or hide all listed runs</source>
        <translation>Alle aufgelisteten Läufe ein- oder ausblenden</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s)</source>
        <translation>
            <numerusform>%n Lauf</numerusform>
            <numerusform>%n Läufe</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n run(s) shown</source>
        <translation>
            <numerusform>%1 von %n Lauf angezeigt</numerusform>
            <numerusform>%1 von %n Läufen angezeigt</numerusform>
        </translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>%1 archived</source>
        <translation>%1 archiviert</translation>
    </message>
</context>
<context>
    <name>stepwatch::RunPicker</name>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
</context>
<context>
    <name>stepwatch::RunRows</name>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Last value</source>
        <translation>Letzter Wert</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>here</source>
        <translation>hier</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
</context>
<context>
    <name>stepwatch::RunSetup</name>
    <message numerus="yes">
        <source>%n package(s)</source>
        <translation>
            <numerusform>%n Paket</numerusform>
            <numerusform>%n Pakete</numerusform>
        </translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>Setup</source>
        <translation>Einrichtung</translation>
    </message>
    <message>
        <source>Hyperparameters</source>
        <translation>Hyperparameter</translation>
    </message>
    <message>
        <source>Code and packages</source>
        <translation>Code und Pakete</translation>
    </message>
    <message>
        <source>Checkpoints and files</source>
        <translation>Checkpoints und Dateien</translation>
    </message>
    <message>
        <source>Show the code…</source>
        <translation>Code anzeigen…</translation>
    </message>
    <message>
        <source>The code of “%1”</source>
        <translation>Der Code von „%1“</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Working folder</source>
        <translation>Arbeitsordner</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Configs</source>
        <translation>Konfigurationen</translation>
    </message>
    <message>
        <source>Launched</source>
        <translation>Gestartet</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Zeitlimit</translation>
    </message>
    <message>
        <source>Retries</source>
        <translation>Wiederholungen</translation>
    </message>
    <message>
        <source>Resumed from</source>
        <translation>Fortgesetzt ab</translation>
    </message>
    <message>
        <source>Webhook</source>
        <translation>Webhook</translation>
    </message>
    <message>
        <source>The job&apos;s host could not reach it: %1</source>
        <translation>Der Host des Jobs konnte ihn nicht erreichen: %1</translation>
    </message>
    <message>
        <source>Tracker</source>
        <translation>Tracker</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Commit</source>
        <translation>Commit</translation>
    </message>
    <message>
        <source>Not committed</source>
        <translation>Nicht committet</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Aufbewahrt</translation>
    </message>
    <message numerus="yes">
        <source>%n source file(s)</source>
        <translation>
            <numerusform>%n Quelldatei</numerusform>
            <numerusform>%n Quelldateien</numerusform>
        </translation>
    </message>
    <message>
        <source>Python</source>
        <translation>Python</translation>
    </message>
    <message>
        <source>Packages</source>
        <translation>Pakete</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>checkpoint, not whole</source>
        <translation>Checkpoint, unvollständig</translation>
    </message>
    <message>
        <source>checkpoint, perhaps of another run</source>
        <translation>Checkpoint, vielleicht von einem anderen Lauf</translation>
    </message>
    <message>
        <source>checkpoint</source>
        <translation>Checkpoint</translation>
    </message>
</context>
<context>
    <name>stepwatch::RunTable</name>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
</context>
<context>
    <name>stepwatch::RunTreeModel</name>
    <message>
        <source>Launched</source>
        <translation>Gestartet</translation>
    </message>
</context>
<context>
    <name>stepwatch::RunView</name>
    <message>
        <source>Part of a name, or a regular expression</source>
        <translation>Teil eines Namens oder ein regulärer Ausdruck</translation>
    </message>
</context>
<context>
    <name>stepwatch::RunWindow</name>
    <message>
        <source>Launch</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>The exact command</source>
        <translation>Der genaue Befehl</translation>
    </message>
    <message>
        <source>Enter the command that starts the training. What exactly will run appears here.</source>
        <translation>Geben Sie den Befehl ein, der das Training startet. Was genau ausgeführt wird, erscheint hier.</translation>
    </message>
    <message>
        <source>Launching…</source>
        <translation>Wird gestartet…</translation>
    </message>
    <message numerus="yes">
        <source>Launch %n run(s)</source>
        <translation>
            <numerusform>%n Lauf starten</numerusform>
            <numerusform>%n Läufe starten</numerusform>
        </translation>
    </message>
    <message>
        <source>Launching on %1…</source>
        <translation>Start auf %1…</translation>
    </message>
    <message>
        <source>Cancelling, as soon as the step under way has ended…</source>
        <translation>Abbruch, sobald der laufende Vorgang beendet ist…</translation>
    </message>
    <message>
        <source>Launched. The changes to the file are not saved yet.</source>
        <translation>Gestartet. Die Änderungen an der Datei sind noch nicht gespeichert.</translation>
    </message>
</context>
<context>
    <name>stepwatch::SageMakerDialog</name>
    <message>
        <source>Export for SageMaker</source>
        <translation>Für SageMaker exportieren</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Save as…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Merge these members into a CreateTrainingJob request. Nothing is sent to AWS from here.</source>
        <translation>Fügen Sie diese Felder in eine CreateTrainingJob-Anfrage ein. Von hier wird nichts an AWS gesendet.</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Kopiert.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
</context>
<context>
    <name>stepwatch::SageMakerMenu</name>
    <message>
        <source>Sage&amp;Maker</source>
        <translation>Sage&amp;Maker</translation>
    </message>
    <message>
        <source>&amp;Export for CreateTrainingJob…</source>
        <translation>Für CreateTrainingJob &amp;exportieren…</translation>
    </message>
    <message>
        <source>&amp;Import a DescribeTrainingJob reply…</source>
        <translation>DescribeTrainingJob-Antwort &amp;importieren…</translation>
    </message>
    <message>
        <source>Import a DescribeTrainingJob reply</source>
        <translation>DescribeTrainingJob-Antwort importieren</translation>
    </message>
    <message>
        <source>Import one from the &amp;clipboard</source>
        <translation>Antwort aus der &amp;Zwischenablage importieren</translation>
    </message>
    <message>
        <source>The clipboard</source>
        <translation>Die Zwischenablage</translation>
    </message>
    <message>
        <source>The text must be mended first.</source>
        <translation>Der Text muss zuerst korrigiert werden.</translation>
    </message>
    <message>
        <source>That job has no config of this kind.</source>
        <translation>Dieser Job hat keine Konfiguration dieser Art.</translation>
    </message>
    <message>
        <source>Imported: %1</source>
        <translation>Importiert: %1</translation>
    </message>
</context>
<context>
    <name>stepwatch::ScalarChart</name>
    <message>
        <source>Calculating…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message>
        <source>The series share no steps.</source>
        <translation>Die Datenreihen haben keine gemeinsamen Schritte.</translation>
    </message>
</context>
<context>
    <name>stepwatch::ScatterChart</name>
    <message>
        <source>Scatter plot</source>
        <translation>Streudiagramm</translation>
    </message>
    <message>
        <source>%1: %2 at %3</source>
        <translation>%1: %2 bei %3</translation>
    </message>
</context>
<context>
    <name>stepwatch::ScatterPanel</name>
    <message>
        <source>Hyperparameter</source>
        <translation>Hyperparameter</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>Metrik</translation>
    </message>
    <message>
        <source>against</source>
        <translation>gegen</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) without a value</source>
        <translation>
            <numerusform>%n Lauf ohne Wert</numerusform>
            <numerusform>%n Läufe ohne Wert</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a metric to the table.</source>
        <translation>Fügen Sie der Tabelle eine Metrik hinzu.</translation>
    </message>
    <message>
        <source>No run has both.</source>
        <translation>Kein Lauf hat beides.</translation>
    </message>
    <message>
        <source>No hyperparameters to plot. They come from a launched script, add_hparams, hparams.yaml and Hydra&apos;s config.</source>
        <translation>Keine Hyperparameter zum Darstellen. Sie stammen aus einem gestarteten Skript, add_hparams, hparams.yaml und Hydras Konfiguration.</translation>
    </message>
</context>
<context>
    <name>stepwatch::ScheduleEditor</name>
    <message>
        <source>All modes</source>
        <translation>Alle Modi</translation>
    </message>
    <message>
        <source>Only for a script that never calls set_mode</source>
        <translation>Nur für ein Skript, das set_mode nie aufruft</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation>Evaluierung</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>Vorhersage</translation>
    </message>
    <message>
        <source>No mode set</source>
        <translation>Ohne Modus</translation>
    </message>
    <message>
        <source>A step is saved if it is in the range and a multiple of the interval, or if it is listed. The arrow keys move among these.</source>
        <translation>Ein Schritt wird gespeichert, wenn er im Bereich liegt und ein Vielfaches des Intervalls ist, oder wenn er aufgezählt ist. Die Pfeiltasten wechseln zwischen diesen Feldern.</translation>
    </message>
</context>
<context>
    <name>stepwatch::ScopeForm</name>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>The chosen run&apos;s tensors, matches first</source>
        <translation>Die Tensoren des gewählten Laufs, Treffer zuerst</translation>
    </message>
    <message>
        <source>All collections</source>
        <translation>Alle Sammlungen</translation>
    </message>
    <message>
        <source>What every collection inherits, unless it has a setting of its own.</source>
        <translation>Was jede Sammlung erbt, sofern sie keine eigene Einstellung hat.</translation>
    </message>
    <message>
        <source>New collection</source>
        <translation>Neue Sammlung</translation>
    </message>
    <message>
        <source>The tensors whose names match its patterns.</source>
        <translation>Die Tensoren, auf deren Namen ihre Muster passen.</translation>
    </message>
    <message>
        <source>Added to the built-in pattern, %1</source>
        <translation>Zusätzlich zum vordefinierten Muster %1</translation>
    </message>
    <message>
        <source>Inherited from All collections: %1.</source>
        <translation>Geerbt von „Alle Sammlungen“: %1.</translation>
    </message>
    <message>
        <source>Tick this collection to see what it matches.</source>
        <translation>Haken Sie diese Sammlung an, um ihre Treffer zu sehen.</translation>
    </message>
    <message>
        <source>The framework fills this by role. Patterns add %1 of the chosen run&apos;s %2 tensors:</source>
        <translation>Das Framework füllt sie nach Rolle. Muster ergänzen %1 der %2 Tensoren des gewählten Laufs:</translation>
    </message>
    <message>
        <source>Matches %1 of the chosen run&apos;s %2 tensors:</source>
        <translation>Passt auf %1 der %2 Tensoren des gewählten Laufs:</translation>
    </message>
</context>
<context>
    <name>stepwatch::SliceControls</name>
    <message>
        <source>Axis of the rows</source>
        <translation>Achse der Zeilen</translation>
    </message>
    <message>
        <source>Axis of the columns</source>
        <translation>Achse der Spalten</translation>
    </message>
    <message>
        <source>Rows: axis %1 (%2)</source>
        <translation>Zeilen: Achse %1 (%2)</translation>
    </message>
    <message>
        <source>Columns: axis %1 (%2)</source>
        <translation>Spalten: Achse %1 (%2)</translation>
    </message>
    <message>
        <source>Axis %1: </source>
        <translation>Achse %1: </translation>
    </message>
    <message>
        <source>Index on axis %1</source>
        <translation>Index auf Achse %1</translation>
    </message>
</context>
<context>
    <name>stepwatch::SlicePage</name>
    <message>
        <source>Heat map of the slice</source>
        <translation>Heatmap des Ausschnitts</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>This tensor is empty.</source>
        <translation>Dieser Tensor ist leer.</translation>
    </message>
    <message>
        <source>This tensor holds no numbers. Values shows its text.</source>
        <translation>Dieser Tensor enthält keine Zahlen. „Werte“ zeigt seinen Text.</translation>
    </message>
    <message>
        <source>Drag to zoom, or click for the exact values.</source>
        <translation>Ziehen zoomt, Klicken zeigt die genauen Werte.</translation>
    </message>
    <message>
        <source>Right-click to see all again.</source>
        <translation>Ein Rechtsklick zeigt wieder alles.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Each cell shows the largest of several values. %1</source>
        <translation>Jede Zelle zeigt den größten von mehreren Werten. %1</translation>
    </message>
</context>
<context>
    <name>stepwatch::SpanView</name>
    <message>
        <source>Drag to pan, Ctrl+wheel to zoom, Shift+drag to select a range. Double-click a span to zoom to it, or elsewhere to see all.</source>
        <translation>Ziehen verschiebt, Strg+Mausrad zoomt, Umschalt+Ziehen wählt einen Bereich aus. Ein Doppelklick auf einen Span zoomt darauf, einer daneben zeigt alles.</translation>
    </message>
    <message>
        <source>Takes %1</source>
        <translation>Dauert %1</translation>
    </message>
    <message>
        <source>Starts at %1 s</source>
        <translation>Beginnt bei %1 s</translation>
    </message>
    <message>
        <source>GPU utilisation</source>
        <translation>GPU-Auslastung</translation>
    </message>
    <message>
        <source>Launched by %1</source>
        <translation>Gestartet von %1</translation>
    </message>
</context>
<context>
    <name>stepwatch::StartForm</name>
    <message>
        <source>Environment</source>
        <translation>Umgebung</translation>
    </message>
    <message>
        <source>What you launch will be listed here.</source>
        <translation>Was Sie starten, wird hier aufgeführt.</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Logs</source>
        <translation>Logs</translation>
    </message>
    <message>
        <source>What any script logs or prints, and the load of its machine.</source>
        <translation>Was ein beliebiges Skript loggt oder ausgibt, und die Last seiner Maschine.</translation>
    </message>
    <message>
        <source>For PyTorch, with no change to the script: also its loss, weights and gradients, and checks for common mistakes.</source>
        <translation>Für PyTorch, ohne Änderung am Skript: auch Loss, Gewichte und Gradienten, und Prüfungen auf häufige Fehler.</translation>
    </message>
    <message>
        <source>Everything, to debug</source>
        <translation>Alles, zur Fehlersuche</translation>
    </message>
    <message>
        <source>Also the output of every layer, more often, and where the first NaN arises. It slows the training.</source>
        <translation>Auch die Ausgabe jeder Schicht, öfter, und wo das erste NaN entsteht. Das bremst das Training.</translation>
    </message>
    <message>
        <source>My own settings</source>
        <translation>Eigene Einstellungen</translation>
    </message>
    <message>
        <source>As under Hook and Options.</source>
        <translation>Wie unter Hook und Optionen.</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Aufzeichnen</translation>
    </message>
    <message>
        <source>Where the command starts, on %1.</source>
        <translation>Wo der Befehl startet, auf %1.</translation>
    </message>
    <message>
        <source>On this machine. The command starts in a copy of it.</source>
        <translation>Auf dieser Maschine. Der Befehl startet in einer Kopie davon.</translation>
    </message>
    <message>
        <source>The one that Stepwatch was started in</source>
        <translation>Die, in der Stepwatch gestartet wurde</translation>
    </message>
    <message>
        <source>As the host&apos;s profile sets it up</source>
        <translation>Wie das Profil des Hosts sie einrichtet</translation>
    </message>
    <message>
        <source>Recent</source>
        <comment>Commands</comment>
        <translation>Zuletzt</translation>
    </message>
    <message>
        <source>Tensors and checks</source>
        <translation>Tensoren und Prüfungen</translation>
    </message>
    <message>
        <source>That of the image</source>
        <translation>Wie im Image</translation>
    </message>
    <message>
        <source>Where the command starts, in its container.</source>
        <translation>Wo der Befehl in seinem Container startet.</translation>
    </message>
</context>
<context>
    <name>stepwatch::StatisticsPage</name>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Wertebereich</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>maximum</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>minimum</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>L2 norm</source>
        <translation>L2-Norm</translation>
    </message>
    <message>
        <source>Standard deviation</source>
        <translation>Standardabweichung</translation>
    </message>
    <message>
        <source>Update ratio</source>
        <translation>Update-Verhältnis</translation>
    </message>
    <message>
        <source>Zeros (%)</source>
        <translation>Nullen (%)</translation>
    </message>
    <message>
        <source>Dead units (%)</source>
        <translation>Tote Neuronen (%)</translation>
    </message>
    <message>
        <source>Saturated values (%)</source>
        <translation>Gesättigte Werte (%)</translation>
    </message>
    <message>
        <source>Not finite (%)</source>
        <translation>Nicht endlich (%)</translation>
    </message>
    <message>
        <source>No numbers of this tensor were saved.</source>
        <translation>Von diesem Tensor wurden keine Zahlen gespeichert.</translation>
    </message>
</context>
<context>
    <name>stepwatch::StepBar</name>
    <message>
        <source>Follow ne&amp;west</source>
        <translation>Neuestem f&amp;olgen</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Step %1 (%2 of %3)</source>
        <translation>Schritt %1 (%2 von %3)</translation>
    </message>
    <message>
        <source>Step %1 of mode %2</source>
        <translation>Schritt %1 im Modus %2</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play through the steps</source>
        <translation>Schritte abspielen</translation>
    </message>
</context>
<context>
    <name>stepwatch::StepStrip</name>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Under the pointer: step %1</source>
        <translation>Unter dem Zeiger: Schritt %1</translation>
    </message>
</context>
<context>
    <name>stepwatch::StepsPage</name>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Forward</translation>
    </message>
    <message>
        <source>Backward</source>
        <translation>Backward</translation>
    </message>
    <message>
        <source>Optimiser</source>
        <translation>Optimizer</translation>
    </message>
    <message>
        <source>The rest</source>
        <translation>Rest</translation>
    </message>
    <message>
        <source>Whole step</source>
        <translation>Ganzer Schritt</translation>
    </message>
    <message>
        <source>Profiled steps</source>
        <translation>Profilierte Schritte</translation>
    </message>
    <message>
        <source>All steps</source>
        <translation>Alle Schritte</translation>
    </message>
    <message>
        <source>Step time (s)</source>
        <translation>Schrittzeit (s)</translation>
    </message>
    <message>
        <source>%1 (%2 %)</source>
        <translation>%1 (%2 %)</translation>
    </message>
</context>
<context>
    <name>stepwatch::SweepForm</name>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s)</source>
        <translation>
            <numerusform>%n Lauf</numerusform>
            <numerusform>%n Läufe</numerusform>
        </translation>
    </message>
    <message>
        <source>Add an argument or some layouts to launch several at once.</source>
        <translation>Fügen Sie ein Argument oder Layouts hinzu, um mehrere Läufe auf einmal zu starten.</translation>
    </message>
</context>
<context>
    <name>stepwatch::SystemView</name>
    <message>
        <source>X axis</source>
        <translation>x-Achse</translation>
    </message>
    <message>
        <source>By time since the start</source>
        <translation>Nach Zeit seit Start</translation>
    </message>
    <message>
        <source>By step</source>
        <translation>Nach Schritt</translation>
    </message>
    <message>
        <source>GPU utilisation by time</source>
        <translation>GPU-Auslastung über die Zeit</translation>
    </message>
    <message>
        <source>GPU log &amp;columns…</source>
        <translation>&amp;GPU-Log-Spalten…</translation>
    </message>
    <message>
        <source>&amp;Watch a machine…</source>
        <translation>Rechner &amp;beobachten…</translation>
    </message>
    <message>
        <source>No steps to go by</source>
        <translation>Keine Schritte als Bezug</translation>
    </message>
    <message>
        <source>These runs log no metric with times. Choose the time axis.</source>
        <translation>Diese Läufe loggen keine Metrik mit Zeiten. Wählen Sie die Zeitachse.</translation>
    </message>
    <message>
        <source>No machine readings</source>
        <translation>Keine Systemmesswerte</translation>
    </message>
    <message>
        <source>They are recorded once a second for runs that Stepwatch launches, and with Watch a machine. SageMaker&apos;s system metrics and logs of nvidia-smi open too.</source>
        <translation>Sie werden für von Stepwatch gestartete Läufe und mit „Rechner beobachten“ einmal pro Sekunde aufgezeichnet. Auch Systemmetriken von SageMaker und Logs von nvidia-smi lassen sich öffnen.</translation>
    </message>
    <message>
        <source>(others)</source>
        <translation>(andere)</translation>
    </message>
    <message>
        <source>(this run)</source>
        <translation>(dieser Lauf)</translation>
    </message>
    <message>
        <source>GPU %1</source>
        <translation>GPU %1</translation>
    </message>
    <message>
        <source>%1, at %2: %3 %</source>
        <translation>%1, bei %2: %3 %</translation>
    </message>
    <message>
        <source>GPU utilisation during “%1”</source>
        <translation>GPU-Auslastung während „%1“</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
</context>
<context>
    <name>stepwatch::TableEditor</name>
    <message>
        <source>Type to edit a cell. Delete removes the row.</source>
        <translation>Tippen bearbeitet eine Zelle. Entf entfernt die Zeile.</translation>
    </message>
    <message>
        <source>Remove this row</source>
        <translation>Diese Zeile entfernen</translation>
    </message>
</context>
<context>
    <name>stepwatch::TableView</name>
    <message>
        <source>&amp;Last value</source>
        <translation>&amp;Letzter Wert</translation>
    </message>
    <message>
        <source>M&amp;inimum</source>
        <translation>M&amp;inimum</translation>
    </message>
    <message>
        <source>M&amp;aximum</source>
        <translation>M&amp;aximum</translation>
    </message>
    <message>
        <source>Only columns that &amp;differ</source>
        <translation>Nur ab&amp;weichende Spalten</translation>
    </message>
    <message>
        <source>Show &amp;only the selected runs</source>
        <translation>N&amp;ur ausgewählte Läufe anzeigen</translation>
    </message>
    <message>
        <source>&amp;Add a metric</source>
        <translation>&amp;Metrik hinzufügen</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>E&amp;xport</translation>
    </message>
    <message>
        <source>&amp;Copy as CSV</source>
        <translation>Als CSV &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Save as CSV…</source>
        <translation>Als CSV &amp;speichern…</translation>
    </message>
    <message>
        <source>&amp;Sort by this column</source>
        <translation>Nach dieser Spalte &amp;sortieren</translation>
    </message>
    <message>
        <source>&amp;Remove the column</source>
        <translation>Spalte &amp;entfernen</translation>
    </message>
    <message>
        <source>Filter, as in lr &lt; 0.05 and state = finished</source>
        <translation>Filter, etwa lr &lt; 0.05 and state = finished</translation>
    </message>
    <message>
        <source>Gro&amp;up…</source>
        <translation>Gr&amp;uppieren…</translation>
    </message>
    <message>
        <source>Average runs, such as the seeds of one setting</source>
        <translation>Läufe mitteln, etwa die Seeds einer Einstellung</translation>
    </message>
    <message>
        <source>Copy as &amp;Markdown</source>
        <translation>Als &amp;Markdown kopieren</translation>
    </message>
    <message>
        <source>Copy as &amp;LaTeX</source>
        <translation>Als &amp;LaTeX kopieren</translation>
    </message>
    <message>
        <source>Select two runs, with Ctrl+click, to see how they differ.</source>
        <translation>Wählen Sie zwei Läufe mit Strg+Klick, um ihre Unterschiede zu sehen.</translation>
    </message>
    <message>
        <source>&amp;Hide the column</source>
        <translation>Spalte aus&amp;blenden</translation>
    </message>
    <message>
        <source>Sho&amp;w the hidden columns</source>
        <translation>Ausgeblendete Spalten &amp;zeigen</translation>
    </message>
    <message>
        <source>No run matches the filter.</source>
        <translation>Kein Lauf passt zum Filter.</translation>
    </message>
</context>
<context>
    <name>stepwatch::TablesKeeper</name>
    <message>
        <source>&amp;Tables and unread files…</source>
        <translation>&amp;Tabellen und ungelesene Dateien…</translation>
    </message>
    <message>
        <source>See why, and choose how to read them</source>
        <translation>Den Grund sehen und wählen, wie sie gelesen werden</translation>
    </message>
    <message>
        <source>Files not read: %1</source>
        <translation>Nicht gelesene Dateien: %1</translation>
    </message>
    <message>
        <source>The choice was not saved</source>
        <translation>Die Wahl wurde nicht gespeichert</translation>
    </message>
</context>
<context>
    <name>stepwatch::TagsDialog</name>
    <message numerus="yes">
        <source>Tags and project of %n run(s)</source>
        <translation>
            <numerusform>Tags und Projekt von %n Lauf</numerusform>
            <numerusform>Tags und Projekt von %n Läufen</numerusform>
        </translation>
    </message>
    <message>
        <source>With commas between them</source>
        <translation>Mit Kommas dazwischen</translation>
    </message>
    <message>
        <source>Several</source>
        <translation>Mehrere</translation>
    </message>
    <message>
        <source>&amp;New tags</source>
        <translation>&amp;Neue Tags</translation>
    </message>
    <message>
        <source>&amp;Tags in use</source>
        <translation>&amp;Verwendete</translation>
    </message>
    <message>
        <source>&amp;Project</source>
        <translation>&amp;Projekt</translation>
    </message>
</context>
<context>
    <name>stepwatch::TaskProgress</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
</context>
<context>
    <name>stepwatch::TensorPage</name>
    <message>
        <source>A logged histogram keeps no single values.</source>
        <translation>Ein geloggtes Histogramm enthält keine Einzelwerte.</translation>
    </message>
    <message>
        <source>Only reductions were saved at this step; see Over time. To keep the values, remove the reductions in the hook config, or keep the whole tensor too.</source>
        <translation>Bei diesem Schritt wurden nur Reduktionen gespeichert; siehe „Verlauf“. Um die Werte zu behalten, entfernen Sie die Reduktionen in der Hook-Konfiguration oder behalten Sie auch den ganzen Tensor.</translation>
    </message>
    <message>
        <source>Only the shape was saved at this step.</source>
        <translation>Bei diesem Schritt wurde nur die Form gespeichert.</translation>
    </message>
</context>
<context>
    <name>stepwatch::TensorPanel</name>
    <message>
        <source>Save as .np&amp;y…</source>
        <translation>Als .np&amp;y speichern…</translation>
    </message>
    <message>
        <source>What to show</source>
        <translation>Anzeige</translation>
    </message>
    <message>
        <source>Model map</source>
        <translation>Modellkarte</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Histogramm</translation>
    </message>
    <message>
        <source>Over time</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Distribution</source>
        <translation>Verteilung</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Heatmap</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>The whole difference at this step</source>
        <translation>Die ganze Differenz bei diesem Schritt</translation>
    </message>
    <message>
        <source>The whole tensor at this step</source>
        <translation>Der ganze Tensor bei diesem Schritt</translation>
    </message>
    <message>
        <source>Show a statistic of this tensor at the top of Metrics</source>
        <translation>Eine Statistik dieses Tensors oben in „Metriken“ zeigen</translation>
    </message>
    <message>
        <source>Pin to &amp;Metrics</source>
        <translation>In &amp;Metriken anheften</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Anheften</translation>
    </message>
    <message>
        <source>The chart is now at the top of Metrics.</source>
        <translation>Das Diagramm steht jetzt oben in „Metriken“.</translation>
    </message>
    <message>
        <source>The chart is no longer pinned.</source>
        <translation>Das Diagramm ist nicht mehr angeheftet.</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
</context>
<context>
    <name>stepwatch::TensorTree</name>
    <message>
        <source>Tensors</source>
        <translation>Tensoren</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>Tensor</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>histogram</source>
        <translation>Histogramm</translation>
    </message>
    <message>
        <source>shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>reduced</source>
        <translation>reduziert</translation>
    </message>
    <message>
        <source>First not finite at step %1</source>
        <translation>Erstmals nicht endlich bei Schritt %1</translation>
    </message>
    <message>
        <source>Nothing wrong in the steps that were read</source>
        <translation>Nichts Auffälliges in den gelesenen Schritten</translation>
    </message>
</context>
<context>
    <name>stepwatch::TensorsView</name>
    <message>
        <source>Filter tensors</source>
        <translation>Tensoren filtern</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Worker</source>
        <translation>Worker</translation>
    </message>
    <message>
        <source>Subfolder</source>
        <translation>Unterordner</translation>
    </message>
    <message>
        <source>The selected run has no tensors to show. These are those of “%1”.</source>
        <translation>Der ausgewählte Lauf hat keine anzeigbaren Tensoren. Dies sind die von „%1“.</translation>
    </message>
    <message>
        <source>%1 unread</source>
        <translation>%1 ungelesen</translation>
    </message>
    <message>
        <source>No tensors yet</source>
        <translation>Noch keine Tensoren</translation>
    </message>
    <message>
        <source>Turn on Record tensors in New run, open an smdebug trial, or log histograms.</source>
        <translation>Aktivieren Sie „Tensoren aufzeichnen“ unter „Neuer Lauf“, öffnen Sie einen smdebug-Trial oder loggen Sie Histogramme.</translation>
    </message>
    <message>
        <source>Listing the tensors…</source>
        <translation>Tensoren werden aufgelistet…</translation>
    </message>
    <message>
        <source>No tensor matches “%1”</source>
        <translation>Kein Tensor passt zu „%1“</translation>
    </message>
    <message>
        <source>Change or clear the filter.</source>
        <translation>Ändern oder leeren Sie den Filter.</translation>
    </message>
    <message>
        <source>run “%1”</source>
        <translation>Lauf „%1“</translation>
    </message>
</context>
<context>
    <name>stepwatch::TextPane</name>
    <message>
        <source>The text of the file</source>
        <translation>Der Text der Datei</translation>
    </message>
    <message>
        <source>The text, or a line of it, is too long to show here.</source>
        <translation>Der Text oder eine seiner Zeilen ist zu lang für die Anzeige hier.</translation>
    </message>
</context>
<context>
    <name>stepwatch::TimelinePage</name>
    <message>
        <source>Span</source>
        <translation>Span</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Self</source>
        <translation>Eigenzeit</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Time by span</source>
        <translation>Zeit nach Span</translation>
    </message>
    <message>
        <source>Details of the span</source>
        <translation>Details des Spans</translation>
    </message>
    <message>
        <source>Click a span for its details.</source>
        <translation>Ein Klick auf einen Span zeigt seine Details.</translation>
    </message>
    <message>
        <source>In the %1 that are shown. Shift+drag selects a range, and Ctrl+wheel zooms.</source>
        <translation>Im angezeigten Bereich von %1. Umschalt+Ziehen wählt einen Bereich aus, Strg+Mausrad zoomt.</translation>
    </message>
    <message>
        <source>In the %1 that are selected.</source>
        <translation>Im ausgewählten Bereich von %1.</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
</context>
<context>
    <name>stepwatch::TrialLog</name>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
</context>
<context>
    <name>stepwatch::ValueTable</name>
    <message>
        <source>Sort by %1</source>
        <translation>Nach „%1“ sortieren</translation>
    </message>
</context>
<context>
    <name>stepwatch::ValuesPage</name>
    <message>
        <source>Exact values</source>
        <translation>Genaue Werte</translation>
    </message>
    <message>
        <source>Go to row</source>
        <translation>Gehe zu Zeile</translation>
    </message>
    <message>
        <source>and column</source>
        <translation>und Spalte</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>This tensor is empty.</source>
        <translation>Dieser Tensor ist leer.</translation>
    </message>
</context>
<context>
    <name>stepwatch::WebhookDialog</name>
    <message>
        <source>Send a &amp;test</source>
        <translation>&amp;Testnachricht senden</translation>
    </message>
    <message>
        <source>Webhook</source>
        <translation>Webhook</translation>
    </message>
    <message>
        <source>Empty for none</source>
        <translation>Leer für keinen</translation>
    </message>
    <message>
        <source>As the URL tells</source>
        <translation>Anhand der URL</translation>
    </message>
    <message>
        <source>Plain JSON</source>
        <translation>Einfaches JSON</translation>
    </message>
    <message>
        <source> min</source>
        <translation> min</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>Runs that you launch from now on send word from their own host when they end, fail or go silent, so Stepwatch may be closed. While it is open, serious findings go there too.</source>
        <translation>Läufe, die Sie ab jetzt starten, melden sich von ihrem eigenen Host, wenn sie enden, fehlschlagen oder verstummen. Stepwatch darf also geschlossen sein. Solange es geöffnet ist, werden auch schwere Befunde dorthin gesendet.</translation>
    </message>
    <message>
        <source>&amp;URL</source>
        <translation>&amp;URL</translation>
    </message>
    <message>
        <source>S&amp;ervice</source>
        <translation>&amp;Dienst</translation>
    </message>
    <message>
        <source>S&amp;ilent after</source>
        <translation>Gilt als &amp;still nach</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>Wird gesendet…</translation>
    </message>
    <message>
        <source>The test was sent from this machine.</source>
        <translation>Die Testnachricht wurde von diesem Rechner gesendet.</translation>
    </message>
</context>
<context>
    <name>stepwatch::WelcomePage</name>
    <message>
        <source>Recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Welcome to Stepwatch</source>
        <translation>Willkommen bei Stepwatch</translation>
    </message>
    <message>
        <source>Watch your training runs live, with every point kept, and be told what went wrong.</source>
        <translation>Trainingsläufe live verfolgen, ohne einen Punkt zu verlieren, und erfahren, was schiefging.</translation>
    </message>
    <message>
        <source>You can also drop a folder or a config here. %1 finds any command.</source>
        <translation>Sie können auch einen Ordner oder eine Konfiguration hierher ziehen. %1 findet jeden Befehl.</translation>
    </message>
</context>
<context>
    <name>stepwatch::WhereForm</name>
    <message>
        <source>H&amp;ost profile…</source>
        <translation>H&amp;ost-Profil…</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>Dieser Rechner</translation>
    </message>
    <message>
        <source>Scripts</source>
        <translation>Skripte</translation>
    </message>
    <message>
        <source>Preview of the scripts</source>
        <translation>Vorschau der Skripte</translation>
    </message>
    <message>
        <source>What a launch writes and starts appears here, once the run has a command and no errors.</source>
        <translation>Was beim Start geschrieben und ausgeführt wird, erscheint hier, sobald der Lauf einen Befehl und keine Fehler hat.</translation>
    </message>
</context>
<context>
    <name>stepwatch::WorkspaceKeeper</name>
    <message>
        <source>The last workspace cannot be opened</source>
        <translation>Der letzte Arbeitsbereich kann nicht geöffnet werden</translation>
    </message>
    <message>
        <source>The workspace cannot be opened</source>
        <translation>Der Arbeitsbereich kann nicht geöffnet werden</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>The workspace was not saved</source>
        <translation>Der Arbeitsbereich wurde nicht gespeichert</translation>
    </message>
    <message>
        <source>Open a workspace</source>
        <translation>Arbeitsbereich öffnen</translation>
    </message>
    <message>
        <source>workspace</source>
        <translation>Arbeitsbereich</translation>
    </message>
    <message>
        <source>Save the workspace</source>
        <translation>Arbeitsbereich speichern</translation>
    </message>
    <message>
        <source>The notes on your runs cannot be opened</source>
        <translation>Die Notizen zu Ihren Läufen lassen sich nicht öffnen</translation>
    </message>
</context>
</TS>
