<document>
  <sentences docid="written_fs07">
    <amr id="written_fs07.1" order="1" />
    <amr id="written_fs07.2" order="2" />
    <amr id="written_fs07.3" order="3" />
    <amr id="written_fs07.4" order="4" />
    <amr id="written_fs07.5" order="5" />
    <amr id="written_fs07.6" order="6" />
    <amr id="written_fs07.7" order="7" />
    <amr id="written_fs07.8" order="8" />
    <amr id="written_fs07.9" order="9" />
    <amr id="written_fs07.10" order="10" />
    <amr id="written_fs07.11" order="11" />
    <amr id="written_fs07.12" order="12" />
    <amr id="written_fs07.13" order="13" />
    <amr id="written_fs07.14" order="14" />
    <amr id="written_fs07.15" order="15" />
    <amr id="written_fs07.16" order="16" />
    <amr id="written_fs07.17" order="17" />
    <amr id="written_fs07.18" order="18" />
    <amr id="written_fs07.19" order="19" />
    <amr id="written_fs07.20" order="20" />
    <amr id="written_fs07.21" order="21" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fs07.1" variable="p" concept="person" />
        <mention id="written_fs07.3" variable="p" concept="person" />
        <mention id="written_fs07.6" variable="p3" concept="person" />
        <implicitrole id="written_fs07.6" parentvariable="o" parentconcept="offer-01" argument="ARG3" />
        <implicitrole id="written_fs07.6" parentvariable="d" parentconcept="defend-01" argument="ARG1" />
        <implicitrole id="written_fs07.7" parentvariable="a2" parentconcept="ask-02" argument="ARG0" />
        <mention id="written_fs07.8" variable="h2" concept="he" />
        <mention id="written_fs07.10" variable="h2" concept="he" />
        <mention id="written_fs07.13" variable="h" concept="he" />
        <mention id="written_fs07.15" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fs07.1" variable="i" concept="i" />
        <mention id="written_fs07.9" variable="i" concept="i" />
        <mention id="written_fs07.10" variable="y" concept="you" />
        <mention id="written_fs07.13" variable="i" concept="i" />
        <mention id="written_fs07.14" variable="i" concept="i" />
        <mention id="written_fs07.21" variable="y" concept="you" />
        <implicitrole id="written_fs07.21" parentvariable="s" parentconcept="send-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fs07.1" variable="s" concept="sentence-01" />
        <mention id="written_fs07.4" variable="s" concept="sentence-01" />
        <mention id="written_fs07.5" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fs07.1" variable="s2" concept="sell-01" />
        <mention id="written_fs07.3" variable="i" concept="it" />
        <mention id="written_fs07.10" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fs07.1" variable="p3" concept="pill" />
        <mention id="written_fs07.4" variable="p" concept="pill" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fs07.1" variable="m" concept="man" />
        <mention id="written_fs07.2" variable="p" concept="person" />
        <mention id="written_fs07.3" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fs07.6" variable="o" concept="offer-01" />
        <implicitrole id="written_fs07.6" parentvariable="t2" parentconcept="turn-down-05" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fs07.7" variable="s" concept="state" />
        <mention id="written_fs07.11" variable="s" concept="state" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fs07.9" variable="p" concept="person" />
        <mention id="written_fs07.10" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fs07.11" variable="p2" concept="person" />
        <implicitrole id="written_fs07.11" parentvariable="i" parentconcept="include-91" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fs07.12" variable="s" concept="sentence-01" />
        <mention id="written_fs07.16" variable="t2" concept="this" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fs07.16" variable="i" concept="i" />
        <mention id="written_fs07.21" variable="i" concept="i" />
        <implicitrole id="written_fs07.21" parentvariable="g" parentconcept="give-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fs07.18" variable="b" concept="bill" />
        <implicitrole id="written_fs07.18" parentvariable="s" parentconcept="sponsor-01" argument="ARG1" />
        <mention id="written_fs07.19" variable="i" concept="it" />
        <mention id="written_fs07.20" variable="i" concept="it" />
        <implicitrole id="written_fs07.21" parentvariable="w" parentconcept="write-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
