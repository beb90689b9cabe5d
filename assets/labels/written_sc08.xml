<document>
  <sentences docid="written_sc08">
    <amr id="written_sc08.1" order="1" />
    <amr id="written_sc08.2" order="2" />
    <amr id="written_sc08.3" order="3" />
    <amr id="written_sc08.4" order="4" />
    <amr id="written_sc08.5" order="5" />
    <amr id="written_sc08.6" order="6" />
    <amr id="written_sc08.7" order="7" />
    <amr id="written_sc08.8" order="8" />
    <amr id="written_sc08.9" order="9" />
    <amr id="written_sc08.10" order="10" />
    <amr id="written_sc08.11" order="11" />
    <amr id="written_sc08.12" order="12" />
    <amr id="written_sc08.13" order="13" />
    <amr id="written_sc08.14" order="14" />
    <amr id="written_sc08.15" order="15" />
    <amr id="written_sc08.16" order="16" />
    <amr id="written_sc08.17" order="17" />
    <amr id="written_sc08.18" order="18" />
    <amr id="written_sc08.19" order="19" />
    <amr id="written_sc08.20" order="20" />
    <amr id="written_sc08.21" order="21" />
    <amr id="written_sc08.22" order="22" />
    <amr id="written_sc08.23" order="23" />
    <amr id="written_sc08.24" order="24" />
    <amr id="written_sc08.25" order="25" />
    <amr id="written_sc08.26" order="26" />
    <amr id="written_sc08.27" order="27" />
    <amr id="written_sc08.28" order="28" />
    <amr id="written_sc08.29" order="29" />
    <amr id="written_sc08.30" order="30" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sc08.1" variable="p" concept="person" />
        <mention id="written_sc08.2" variable="t2" concept="they" />
        <mention id="written_sc08.3" variable="t" concept="they" />
        <mention id="written_sc08.6" variable="w" concept="we" />
        <mention id="written_sc08.12" variable="t" concept="they" />
        <mention id="written_sc08.17" variable="t2" concept="they" />
        <implicitrole id="written_sc08.21" parentvariable="a" parentconcept="agree-01" argument="ARG0" />
        <mention id="written_sc08.26" variable="e" concept="everybody" />
        <mention id="written_sc08.28" variable="y" concept="you" />
        <mention id="written_sc08.29" variable="t" concept="they" />
        <mention id="written_sc08.30" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sc08.1" variable="l" concept="location" />
        <implicitrole id="written_sc08.5" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="written_sc08.7" variable="v" concept="village" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sc08.1" variable="p3" concept="pond" />
        <mention id="written_sc08.2" variable="i" concept="it" />
        <mention id="written_sc08.4" variable="i" concept="it" />
        <mention id="written_sc08.5" variable="t" concept="thing" />
        <mention id="written_sc08.6" variable="i" concept="it" />
        <mention id="written_sc08.10" variable="i" concept="it" />
        <implicitrole id="written_sc08.11" parentvariable="f" parentconcept="freeze-01" argument="ARG1" />
        <mention id="written_sc08.14" variable="p" concept="pond" />
        <mention id="written_sc08.15" variable="i" concept="it" />
        <mention id="written_sc08.16" variable="i" concept="it" />
        <mention id="written_sc08.18" variable="i" concept="it" />
        <mention id="written_sc08.21" variable="p" concept="pond" />
        <mention id="written_sc08.22" variable="i" concept="it" />
        <mention id="written_sc08.27" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sc08.2" variable="f" concept="freeze-02" />
        <mention id="written_sc08.3" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sc08.5" variable="p" concept="person" />
        <mention id="written_sc08.15" variable="p" concept="person" />
        <mention id="written_sc08.16" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sc08.7" variable="w" concept="woman" />
        <mention id="written_sc08.8" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sc08.7" variable="s" concept="square" />
        <mention id="written_sc08.8" variable="s2" concept="square" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sc08.8" variable="b" concept="blanket" />
        <mention id="written_sc08.9" variable="i" concept="it" />
        <mention id="written_sc08.10" variable="c" concept="cover" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sc08.18" variable="g" concept="girl" />
        <mention id="written_sc08.18" variable="m" concept="man" />
        <mention id="written_sc08.19" variable="s2" concept="she" />
        <mention id="written_sc08.28" variable="p" concept="person" />
        <mention id="written_sc08.29" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sc08.18" variable="p" concept="possible-01" />
        <implicitrole id="written_sc08.28" parentvariable="t" parentconcept="tell-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sc08.20" variable="c" concept="child" />
        <implicitrole id="written_sc08.20" parentvariable="m" parentconcept="mean-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sc08.22" variable="b2" concept="block" />
        <implicitrole id="written_sc08.22" parentvariable="p" parentconcept="put-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sc08.22" variable="h" concept="hole" />
        <mention id="written_sc08.25" variable="g" concept="grave" />
        <mention id="written_sc08.30" variable="p" concept="place" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sc08.23" variable="p2" concept="parson" />
        <mention id="written_sc08.24" variable="h" concept="he" />
        <mention id="written_sc08.26" variable="h" concept="he" />
        <mention id="written_sc08.27" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
