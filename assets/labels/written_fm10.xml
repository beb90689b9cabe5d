<document>
  <sentences docid="written_fm10">
    <amr id="written_fm10.1" order="1" />
    <amr id="written_fm10.2" order="2" />
    <amr id="written_fm10.3" order="3" />
    <amr id="written_fm10.4" order="4" />
    <amr id="written_fm10.5" order="5" />
    <amr id="written_fm10.6" order="6" />
    <amr id="written_fm10.7" order="7" />
    <amr id="written_fm10.8" order="8" />
    <amr id="written_fm10.9" order="9" />
    <amr id="written_fm10.10" order="10" />
    <amr id="written_fm10.11" order="11" />
    <amr id="written_fm10.12" order="12" />
    <amr id="written_fm10.13" order="13" />
    <amr id="written_fm10.14" order="14" />
    <amr id="written_fm10.15" order="15" />
    <amr id="written_fm10.16" order="16" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fm10.1" variable="i" concept="i" />
        <mention id="written_fm10.1" variable="i3" concept="i" />
        <mention id="written_fm10.6" variable="i" concept="i" />
        <mention id="written_fm10.8" variable="i" concept="i" />
        <mention id="written_fm10.15" variable="y" concept="you" />
        <mention id="written_fm10.16" variable="i" concept="i" />
        <mention id="written_fm10.16" variable="i3" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fm10.2" variable="d2" concept="defendant" />
        <implicitrole id="written_fm10.2" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_fm10.3" variable="h" concept="he" />
        <implicitrole id="written_fm10.4" parentvariable="k" parentconcept="know-01" argument="ARG0" />
        <implicitrole id="written_fm10.4" parentvariable="c2" parentconcept="convict-01" argument="ARG1" />
        <implicitrole id="written_fm10.6" parentvariable="s" parentconcept="sentence-01" argument="ARG1" />
        <implicitrole id="written_fm10.7" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_fm10.13" variable="k" concept="kid" />
        <mention id="written_fm10.14" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fm10.2" variable="p" concept="person" />
        <mention id="written_fm10.3" variable="c" concept="cousin" />
        <mention id="written_fm10.7" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fm10.2" variable="d" concept="drive-01" />
        <mention id="written_fm10.4" variable="t2" concept="trip-03" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fm10.4" variable="w" concept="we" />
        <mention id="written_fm10.5" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fm10.4" variable="p" concept="person" />
        <mention id="written_fm10.6" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fm10.5" variable="c" concept="carry-01" />
        <implicitrole id="written_fm10.8" parentvariable="k" parentconcept="know-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fm10.8" variable="v" concept="vote-01" />
        <mention id="written_fm10.9" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fm10.10" variable="p" concept="power" />
        <mention id="written_fm10.10" variable="i" concept="it" />
        <mention id="written_fm10.12" variable="p" concept="power" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fm10.13" variable="o" concept="offer-01" />
        <mention id="written_fm10.14" variable="o" concept="offer-01" />
        <implicitrole id="written_fm10.14" parentvariable="t2" parentconcept="turn-down-05" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fm10.15" variable="a" concept="and" />
        <mention id="written_fm10.16" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
