<document>
  <sentences docid="written_nb10">
    <amr id="written_nb10.1" order="1" />
    <amr id="written_nb10.2" order="2" />
    <amr id="written_nb10.3" order="3" />
    <amr id="written_nb10.4" order="4" />
    <amr id="written_nb10.5" order="5" />
    <amr id="written_nb10.6" order="6" />
    <amr id="written_nb10.7" order="7" />
    <amr id="written_nb10.8" order="8" />
    <amr id="written_nb10.9" order="9" />
    <amr id="written_nb10.10" order="10" />
    <amr id="written_nb10.11" order="11" />
    <amr id="written_nb10.12" order="12" />
    <amr id="written_nb10.13" order="13" />
    <amr id="written_nb10.14" order="14" />
    <amr id="written_nb10.15" order="15" />
    <amr id="written_nb10.16" order="16" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nb10.1" variable="p" concept="person" />
        <mention id="written_nb10.2" variable="p" concept="person" />
        <implicitrole id="written_nb10.2" parentvariable="m" parentconcept="match-03" argument="ARG0" />
        <mention id="written_nb10.6" variable="s2" concept="she" />
        <mention id="written_nb10.8" variable="p" concept="person" />
        <mention id="written_nb10.9" variable="t" concept="temporal-quantity" />
        <implicitrole id="written_nb10.9" parentvariable="a" parentconcept="afford-01" argument="ARG0" />
        <implicitrole id="written_nb10.9" parentvariable="f" parentconcept="fly-01" argument="ARG1" />
        <mention id="written_nb10.10" variable="s" concept="she" />
        <mention id="written_nb10.11" variable="p" concept="person" />
        <mention id="written_nb10.12" variable="i" concept="i" />
        <mention id="written_nb10.13" variable="s" concept="she" />
        <mention id="written_nb10.14" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nb10.1" variable="p2" concept="person" />
        <mention id="written_nb10.2" variable="c" concept="country" />
        <implicitrole id="written_nb10.2" parentvariable="m" parentconcept="match-03" argument="ARG1" />
        <mention id="written_nb10.3" variable="p" concept="person" />
        <mention id="written_nb10.4" variable="s" concept="she" />
        <mention id="written_nb10.5" variable="s" concept="she" />
        <implicitrole id="written_nb10.5" parentvariable="w" parentconcept="warn-01" argument="ARG2" />
        <mention id="written_nb10.6" variable="c" concept="champion" />
        <mention id="written_nb10.6" variable="i" concept="i" />
        <mention id="written_nb10.7" variable="i" concept="i" />
        <mention id="written_nb10.11" variable="p2" concept="person" />
        <mention id="written_nb10.11" variable="s2" concept="she" />
        <mention id="written_nb10.12" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nb10.1" variable="k" concept="knock-out-03" />
        <mention id="written_nb10.2" variable="b" concept="beat-03" />
        <mention id="written_nb10.13" variable="u" concept="upset-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nb10.1" variable="e" concept="event" />
        <mention id="written_nb10.9" variable="t2" concept="tournament" />
        <mention id="written_nb10.12" variable="t2" concept="thing" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nb10.2" variable="m" concept="match-03" />
        <implicitrole id="written_nb10.3" parentvariable="w" parentconcept="win-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nb10.3" variable="f" concept="fault-01" />
        <mention id="written_nb10.4" variable="l" concept="lapse-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nb10.4" variable="s2" concept="smash-02" />
        <mention id="written_nb10.5" variable="o" concept="outburst" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nb10.7" variable="s" concept="shoulder" />
        <mention id="written_nb10.7" variable="s2" concept="shoulder" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nb10.9" variable="f" concept="fly-01" />
        <mention id="written_nb10.10" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nb10.10" variable="p2" concept="person" />
        <mention id="written_nb10.13" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nb10.14" variable="p2" concept="person" />
        <mention id="written_nb10.15" variable="s" concept="spaniard" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nb10.14" variable="i" concept="injure-01" />
        <mention id="written_nb10.15" variable="p" concept="problem" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
