<document>
  <sentences docid="written_nb18">
    <amr id="written_nb18.1" order="1" />
    <amr id="written_nb18.2" order="2" />
    <amr id="written_nb18.3" order="3" />
    <amr id="written_nb18.4" order="4" />
    <amr id="written_nb18.5" order="5" />
    <amr id="written_nb18.6" order="6" />
    <amr id="written_nb18.7" order="7" />
    <amr id="written_nb18.8" order="8" />
    <amr id="written_nb18.9" order="9" />
    <amr id="written_nb18.10" order="10" />
    <amr id="written_nb18.11" order="11" />
    <amr id="written_nb18.12" order="12" />
    <amr id="written_nb18.13" order="13" />
    <amr id="written_nb18.14" order="14" />
    <amr id="written_nb18.15" order="15" />
    <amr id="written_nb18.16" order="16" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nb18.1" variable="t" concept="team" />
        <mention id="written_nb18.1" variable="h" concept="host" />
        <mention id="written_nb18.9" variable="t" concept="team" />
        <mention id="written_nb18.14" variable="c" concept="club" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nb18.1" variable="t2" concept="team" />
        <mention id="written_nb18.3" variable="t" concept="team" />
        <mention id="written_nb18.4" variable="t" concept="they" />
        <mention id="written_nb18.11" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-2">
        <implicitrole id="written_nb18.1" parentvariable="w" parentconcept="win-01" argument="ARG2" />
        <implicitrole id="written_nb18.2" parentvariable="p" parentconcept="play-01" argument="ARG1" />
        <mention id="written_nb18.13" variable="g" concept="game" />
        <mention id="written_nb18.13" variable="i" concept="it" />
        <mention id="written_nb18.15" variable="m" concept="match" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nb18.4" variable="p" concept="person" />
        <mention id="written_nb18.5" variable="h" concept="he" />
        <mention id="written_nb18.7" variable="p" concept="person" />
        <mention id="written_nb18.8" variable="h" concept="he" />
        <mention id="written_nb18.15" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nb18.4" variable="f" concept="finger" />
        <mention id="written_nb18.8" variable="f" concept="finger" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nb18.4" variable="b2" concept="break-01" />
        <mention id="written_nb18.5" variable="i" concept="injure-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nb18.5" variable="p" concept="person" />
        <mention id="written_nb18.6" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nb18.7" variable="p2" concept="physio" />
        <mention id="written_nb18.7" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nb18.9" variable="p" concept="person" />
        <mention id="written_nb18.10" variable="h" concept="he" />
        <implicitrole id="written_nb18.10" parentvariable="d2" parentconcept="decide-01" argument="ARG0" />
        <mention id="written_nb18.11" variable="h" concept="he" />
        <mention id="written_nb18.12" variable="i" concept="i" />
        <mention id="written_nb18.13" variable="p" concept="person" />
        <mention id="written_nb18.14" variable="h" concept="he" />
        <mention id="written_nb18.15" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nb18.9" variable="d" concept="delay-01" />
        <mention id="written_nb18.10" variable="t" concept="thing" />
        <mention id="written_nb18.12" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nb18.11" variable="r" concept="reporter" />
        <mention id="written_nb18.11" variable="y" concept="you" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
