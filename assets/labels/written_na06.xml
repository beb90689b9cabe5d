<document>
  <sentences docid="written_na06">
    <amr id="written_na06.1" order="1" />
    <amr id="written_na06.2" order="2" />
    <amr id="written_na06.3" order="3" />
    <amr id="written_na06.4" order="4" />
    <amr id="written_na06.5" order="5" />
    <amr id="written_na06.6" order="6" />
    <amr id="written_na06.7" order="7" />
    <amr id="written_na06.8" order="8" />
    <amr id="written_na06.9" order="9" />
    <amr id="written_na06.10" order="10" />
    <amr id="written_na06.11" order="11" />
    <amr id="written_na06.12" order="12" />
    <amr id="written_na06.13" order="13" />
    <amr id="written_na06.14" order="14" />
    <amr id="written_na06.15" order="15" />
    <amr id="written_na06.16" order="16" />
    <amr id="written_na06.17" order="17" />
    <amr id="written_na06.18" order="18" />
    <amr id="written_na06.19" order="19" />
    <amr id="written_na06.20" order="20" />
    <amr id="written_na06.21" order="21" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_na06.1" variable="t" concept="tap" />
        <mention id="written_na06.7" variable="t" concept="tap" />
        <mention id="written_na06.21" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_na06.1" variable="d" concept="drip-01" />
        <mention id="written_na06.21" variable="d" concept="drip-01" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_na06.1" variable="w" concept="washer" />
        <mention id="written_na06.14" variable="w" concept="washer" />
        <mention id="written_na06.15" variable="i" concept="it" />
        <mention id="written_na06.16" variable="i" concept="it" />
        <implicitrole id="written_na06.16" parentvariable="s2" parentconcept="same-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_na06.2" variable="y" concept="you" />
        <mention id="written_na06.3" variable="y" concept="you" />
        <mention id="written_na06.4" variable="y" concept="you" />
        <mention id="written_na06.5" variable="y" concept="you" />
        <mention id="written_na06.6" variable="y" concept="you" />
        <implicitrole id="written_na06.7" parentvariable="o" parentconcept="open-01" argument="ARG0" />
        <implicitrole id="written_na06.7" parentvariable="l" parentconcept="let-01" argument="ARG0" />
        <mention id="written_na06.8" variable="y" concept="you" />
        <mention id="written_na06.9" variable="y" concept="you" />
        <mention id="written_na06.10" variable="y" concept="you" />
        <mention id="written_na06.12" variable="y" concept="you" />
        <implicitrole id="written_na06.15" parentvariable="p" parentconcept="pull-off-03" argument="ARG0" />
        <implicitrole id="written_na06.15" parentvariable="t" parentconcept="take-01" argument="ARG0" />
        <mention id="written_na06.16" variable="y" concept="you" />
        <mention id="written_na06.17" variable="y" concept="you" />
        <mention id="written_na06.18" variable="y" concept="you" />
        <mention id="written_na06.19" variable="y" concept="you" />
        <implicitrole id="written_na06.20" parentvariable="t" parentconcept="turn-on-13" argument="ARG0" />
        <mention id="written_na06.21" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_na06.3" variable="w" concept="water" />
        <mention id="written_na06.20" variable="w" concept="water" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_na06.4" variable="v" concept="valve" />
        <mention id="written_na06.5" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_na06.4" variable="s" concept="sink" />
        <mention id="written_na06.8" variable="s" concept="sink" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_na06.9" variable="c" concept="cap" />
        <mention id="written_na06.18" variable="c2" concept="cap" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_na06.9" variable="s" concept="screw" />
        <mention id="written_na06.10" variable="t" concept="that" />
        <mention id="written_na06.18" variable="s" concept="screw" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_na06.9" variable="h" concept="handle" />
        <mention id="written_na06.10" variable="h" concept="handle" />
        <mention id="written_na06.18" variable="h" concept="handle" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_na06.11" variable="c" concept="cartridge" />
        <mention id="written_na06.12" variable="i" concept="it" />
        <implicitrole id="written_na06.12" parentvariable="u" parentconcept="unscrew-01" argument="ARG1" />
        <mention id="written_na06.14" variable="c" concept="cartridge" />
        <mention id="written_na06.18" variable="c" concept="cartridge" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_na06.12" variable="h" concept="hold-01" />
        <mention id="written_na06.13" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_na06.16" variable="o" concept="one" />
        <mention id="written_na06.17" variable="r" concept="replacement" />
        <implicitrole id="written_na06.17" parentvariable="s" parentconcept="smear-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
