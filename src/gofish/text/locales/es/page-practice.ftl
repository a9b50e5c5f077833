setting-history-two = Las dos últimas preguntas
setting-history-two-rule = Puedes volver a ver las dos últimas preguntas y sus respuestas, pero nada anterior.
setting-history-none = Sin historial
setting-history-none-rule = Cada pregunta se oye una sola vez y no se puede volver a ver.
setting-history-hints-need-all = Solo hay consejos si se puede ver toda la partida.
setting-counts = Ocultar cuántas cartas hay
setting-counts-detail = Ves quién no tiene cartas, pero no cuántas tienen los demás.
setting-claims = Quiero declarar yo
setting-claims-detail = Los bots de tu equipo te dejan declarar cuando pueden, y te ayudan si no sabes dónde están las cartas.
setting-stepping = Paso a paso
setting-stepping-detail = Si juegas solo con bots, te esperan antes de cada jugada y no corre el tiempo.
step-next = Seguir
check-offer = Prueba
check-none = Ahora no hay ninguna carta que deducir. Prueba tras unas preguntas más.
check-right = ¡Correcto!
check-wrong = No exactamente.
check-another = Otra carta
check-done = Volver a la partida
left-claim-label = Por declarar
left-claim-by = De parte de { $name }
left-claim-stuck = { $name } sabe dónde están todas. ¿No logras ubicarlas?
left-claim-call = Que declare mi equipo
signal-offer = El bot experto de tu equipo hace señas.
signal-how = ¿Cómo?
signal-title = La seña del bot experto
signal-rule =
    { $unit ->
        [half-suit] Cuando un bot experto hace la primera pregunta de un medio palo, pide la carta que sigue a una que tiene. Si pide la primera del medio palo, tiene la última.
       *[family] Cuando un bot experto hace la primera pregunta de una familia, pide la carta que sigue a una que tiene. Si pide la primera de la familia, tiene la última.
    }
signal-example = Así, si abre los tréboles bajos pidiendo el cinco, tiene el cuatro. Tus rivales también lo oyen.
signal-yours = Tú también puedes hacer señas: pide la primera carta que te falte después de una que tengas. Al principio duda, confía más a medida que tus señas resultan ciertas y deja de hacerlo a la primera falsa.
signal-claims = Tus señas guían sus preguntas. Solo declara lo que sabe con certeza, salvo que no tenga otra jugada o la partida se atasque.
