<document>
  <sentences docid="written_nb12">
    <amr id="written_nb12.1" order="1" />
    <amr id="written_nb12.2" order="2" />
    <amr id="written_nb12.3" order="3" />
    <amr id="written_nb12.4" order="4" />
    <amr id="written_nb12.5" order="5" />
    <amr id="written_nb12.6" order="6" />
    <amr id="written_nb12.7" order="7" />
    <amr id="written_nb12.8" order="8" />
    <amr id="written_nb12.9" order="9" />
    <amr id="written_nb12.10" order="10" />
    <amr id="written_nb12.11" order="11" />
    <amr id="written_nb12.12" order="12" />
    <amr id="written_nb12.13" order="13" />
    <amr id="written_nb12.14" order="14" />
    <amr id="written_nb12.15" order="15" />
    <amr id="written_nb12.16" order="16" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nb12.1" variable="j" concept="jury" />
        <mention id="written_nb12.7" variable="j" concept="juror" />
        <mention id="written_nb12.9" variable="j" concept="jury" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nb12.1" variable="p" concept="person" />
        <implicitrole id="written_nb12.1" parentvariable="d3" parentconcept="defend-01" argument="ARG0" />
        <mention id="written_nb12.2" variable="p" concept="person" />
        <mention id="written_nb12.4" variable="p2" concept="person" />
        <mention id="written_nb12.5" variable="p" concept="person" />
        <mention id="written_nb12.6" variable="h" concept="he" />
        <mention id="written_nb12.7" variable="h" concept="he" />
        <implicitrole id="written_nb12.7" parentvariable="k" parentconcept="kill-01" argument="ARG1" />
        <implicitrole id="written_nb12.11" parentvariable="t" parentconcept="try-02" argument="ARG1" />
        <mention id="written_nb12.13" variable="p" concept="person" />
        <mention id="written_nb12.14" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nb12.1" variable="p2" concept="passenger" />
        <implicitrole id="written_nb12.1" parentvariable="m" parentconcept="murder-01" argument="ARG1" />
        <mention id="written_nb12.3" variable="p" concept="person" />
        <implicitrole id="written_nb12.4" parentvariable="c" parentconcept="chase-01" argument="ARG1" />
        <mention id="written_nb12.6" variable="p2" concept="person" />
        <mention id="written_nb12.7" variable="h2" concept="he" />
        <mention id="written_nb12.10" variable="m" concept="man" />
        <mention id="written_nb12.11" variable="h" concept="he" />
        <mention id="written_nb12.12" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nb12.1" variable="a" concept="acquit-01" />
        <mention id="written_nb12.10" variable="v" concept="verdict" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nb12.3" variable="d" concept="die-01" />
        <mention id="written_nb12.10" variable="d" concept="die-01" />
        <mention id="written_nb12.14" variable="d" concept="die-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nb12.4" variable="a" concept="and" />
        <mention id="written_nb12.5" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nb12.4" variable="c" concept="chase-01" />
        <mention id="written_nb12.8" variable="c2" concept="chase-01" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nb12.6" variable="k" concept="knife" />
        <mention id="written_nb12.15" variable="k" concept="knife" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nb12.8" variable="p" concept="person" />
        <implicitrole id="written_nb12.8" parentvariable="s" parentconcept="see-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nb12.10" variable="p" concept="person" />
        <mention id="written_nb12.11" variable="s2" concept="she" />
        <mention id="written_nb12.12" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nb12.14" variable="p" concept="person" />
        <mention id="written_nb12.15" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nb12.15" variable="f" concept="fail-01" />
        <mention id="written_nb12.16" variable="d" concept="delay-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
