<document>
  <sentences docid="written_fe16">
    <amr id="written_fe16.1" order="1" />
    <amr id="written_fe16.2" order="2" />
    <amr id="written_fe16.3" order="3" />
    <amr id="written_fe16.4" order="4" />
    <amr id="written_fe16.5" order="5" />
    <amr id="written_fe16.6" order="6" />
    <amr id="written_fe16.7" order="7" />
    <amr id="written_fe16.8" order="8" />
    <amr id="written_fe16.9" order="9" />
    <amr id="written_fe16.10" order="10" />
    <amr id="written_fe16.11" order="11" />
    <amr id="written_fe16.12" order="12" />
    <amr id="written_fe16.13" order="13" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fe16.1" variable="i" concept="i" />
        <mention id="written_fe16.2" variable="i" concept="i" />
        <mention id="written_fe16.3" variable="i" concept="i" />
        <mention id="written_fe16.5" variable="i" concept="i" />
        <mention id="written_fe16.7" variable="y2" concept="you" />
        <mention id="written_fe16.8" variable="y" concept="you" />
        <implicitrole id="written_fe16.9" parentvariable="t" parentconcept="talk-01" argument="ARG0" />
        <implicitrole id="written_fe16.10" parentvariable="t" parentconcept="take-over-12" argument="ARG0" />
        <mention id="written_fe16.12" variable="i" concept="i" />
        <mention id="written_fe16.13" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fe16.1" variable="p" concept="person" />
        <mention id="written_fe16.4" variable="s" concept="she" />
        <implicitrole id="written_fe16.5" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_fe16.8" variable="s" concept="she" />
        <mention id="written_fe16.9" variable="s" concept="she" />
        <implicitrole id="written_fe16.10" parentvariable="t" parentconcept="take-over-12" argument="ARG2" />
        <mention id="written_fe16.12" variable="s2" concept="she" />
        <mention id="written_fe16.13" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fe16.4" variable="p" concept="person" />
        <mention id="written_fe16.12" variable="k" concept="kid" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fe16.4" variable="d" concept="drive-01" />
        <mention id="written_fe16.10" variable="r" concept="run-13" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fe16.4" variable="s2" concept="school" />
        <mention id="written_fe16.10" variable="s" concept="school" />
        <implicitrole id="written_fe16.12" parentvariable="t" parentconcept="take-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fe16.6" variable="i" concept="i" />
        <mention id="written_fe16.7" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fe16.10" variable="t" concept="take-over-12" />
        <mention id="written_fe16.10" variable="p2" concept="part" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fe16.11" variable="c" concept="company" />
        <mention id="written_fe16.11" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fe16.11" variable="p" concept="person" />
        <mention id="written_fe16.11" variable="p3" concept="person" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
