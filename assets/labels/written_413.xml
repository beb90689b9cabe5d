<document>
  <sentences docid="written_413">
    <amr id="written_413.1" order="1" />
    <amr id="written_413.2" order="2" />
    <amr id="written_413.3" order="3" />
    <amr id="written_413.4" order="4" />
    <amr id="written_413.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_413.1" variable="w" concept="work-of-art" />
        <mention id="written_413.2" variable="g" concept="game" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_413.2" variable="i" concept="i" />
        <mention id="written_413.4" variable="i" concept="i" />
        <mention id="written_413.5" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_413.3" variable="b2" concept="boss" />
        <mention id="written_413.4" variable="h" concept="he" />
        <implicitrole id="written_413.5" parentvariable="w" parentconcept="win-01" argument="ARG4" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
