<document>
  <sentences docid="written_fs02">
    <amr id="written_fs02.1" order="1" />
    <amr id="written_fs02.2" order="2" />
    <amr id="written_fs02.3" order="3" />
    <amr id="written_fs02.4" order="4" />
    <amr id="written_fs02.5" order="5" />
    <amr id="written_fs02.6" order="6" />
    <amr id="written_fs02.7" order="7" />
    <amr id="written_fs02.8" order="8" />
    <amr id="written_fs02.9" order="9" />
    <amr id="written_fs02.10" order="10" />
    <amr id="written_fs02.11" order="11" />
    <amr id="written_fs02.12" order="12" />
    <amr id="written_fs02.13" order="13" />
    <amr id="written_fs02.14" order="14" />
    <amr id="written_fs02.15" order="15" />
    <amr id="written_fs02.16" order="16" />
    <amr id="written_fs02.17" order="17" />
    <amr id="written_fs02.18" order="18" />
    <amr id="written_fs02.19" order="19" />
    <amr id="written_fs02.20" order="20" />
    <amr id="written_fs02.21" order="21" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fs02.1" variable="m" concept="man" />
        <mention id="written_fs02.3" variable="h" concept="he" />
        <mention id="written_fs02.6" variable="h" concept="he" />
        <mention id="written_fs02.9" variable="h" concept="he" />
        <implicitrole id="written_fs02.20" parentvariable="p2" parentconcept="prosecute-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fs02.1" variable="r" concept="release-01" />
        <mention id="written_fs02.6" variable="r" concept="release-01" />
        <mention id="written_fs02.7" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fs02.1" variable="t3" concept="test-01" />
        <mention id="written_fs02.2" variable="t" concept="test-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fs02.3" variable="p" concept="person" />
        <mention id="written_fs02.20" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fs02.4" variable="i" concept="i" />
        <mention id="written_fs02.8" variable="y" concept="you" />
        <mention id="written_fs02.10" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fs02.4" variable="p" concept="punish-01" />
        <mention id="written_fs02.18" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fs02.7" variable="i" concept="i" />
        <mention id="written_fs02.8" variable="i2" concept="i" />
        <mention id="written_fs02.10" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fs02.7" variable="p" concept="process-02" />
        <mention id="written_fs02.9" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fs02.11" variable="p3" concept="person" />
        <mention id="written_fs02.12" variable="s" concept="she" />
        <mention id="written_fs02.13" variable="s2" concept="she" />
        <mention id="written_fs02.14" variable="s" concept="she" />
        <implicitrole id="written_fs02.15" parentvariable="l" parentconcept="lose-02" argument="ARG1" />
        <mention id="written_fs02.16" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fs02.11" variable="m2" concept="man" />
        <implicitrole id="written_fs02.11" parentvariable="k" parentconcept="kill-01" argument="ARG0" />
        <mention id="written_fs02.12" variable="h" concept="he" />
        <mention id="written_fs02.13" variable="h2" concept="he" />
        <mention id="written_fs02.15" variable="h" concept="he" />
        <mention id="written_fs02.17" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fs02.11" variable="i" concept="i" />
        <mention id="written_fs02.15" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fs02.11" variable="m" concept="murder-01" />
        <implicitrole id="written_fs02.12" parentvariable="b" parentconcept="brag-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fs02.14" variable="p" concept="person" />
        <mention id="written_fs02.14" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_fs02.16" variable="l" concept="live-01" />
        <mention id="written_fs02.16" variable="i" concept="it" />
        <mention id="written_fs02.17" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_fs02.20" variable="p" concept="person" />
        <mention id="written_fs02.21" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_fs02.20" variable="d" concept="deal-01" />
        <implicitrole id="written_fs02.20" parentvariable="h2" parentconcept="hide-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
