<document>
  <sentences docid="written_na11">
    <amr id="written_na11.1" order="1" />
    <amr id="written_na11.2" order="2" />
    <amr id="written_na11.3" order="3" />
    <amr id="written_na11.4" order="4" />
    <amr id="written_na11.5" order="5" />
    <amr id="written_na11.6" order="6" />
    <amr id="written_na11.7" order="7" />
    <amr id="written_na11.8" order="8" />
    <amr id="written_na11.9" order="9" />
    <amr id="written_na11.10" order="10" />
    <amr id="written_na11.11" order="11" />
    <amr id="written_na11.12" order="12" />
    <amr id="written_na11.13" order="13" />
    <amr id="written_na11.14" order="14" />
    <amr id="written_na11.15" order="15" />
    <amr id="written_na11.16" order="16" />
    <amr id="written_na11.17" order="17" />
    <amr id="written_na11.18" order="18" />
    <amr id="written_na11.19" order="19" />
    <amr id="written_na11.20" order="20" />
    <amr id="written_na11.21" order="21" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_na11.1" variable="y" concept="you" />
        <mention id="written_na11.1" variable="y2" concept="you" />
        <mention id="written_na11.2" variable="y" concept="you" />
        <implicitrole id="written_na11.3" parentvariable="c" parentconcept="change-01" argument="ARG0" />
        <mention id="written_na11.4" variable="y" concept="you" />
        <implicitrole id="written_na11.5" parentvariable="l" parentconcept="log-01" argument="ARG0" />
        <implicitrole id="written_na11.5" parentvariable="r" parentconcept="revoke-01" argument="ARG0" />
        <mention id="written_na11.6" variable="y" concept="you" />
        <mention id="written_na11.7" variable="y" concept="you" />
        <mention id="written_na11.8" variable="y" concept="you" />
        <mention id="written_na11.10" variable="y" concept="you" />
        <implicitrole id="written_na11.11" parentvariable="m" parentconcept="make-01" argument="ARG0" />
        <implicitrole id="written_na11.11" parentvariable="r" parentconcept="run-01" argument="ARG0" />
        <mention id="written_na11.13" variable="y" concept="you" />
        <implicitrole id="written_na11.14" parentvariable="p" parentconcept="push-01" argument="ARG0" />
        <mention id="written_na11.17" variable="y" concept="you" />
        <mention id="written_na11.20" variable="y" concept="you" />
        <implicitrole id="written_na11.20" parentvariable="m" parentconcept="mistake-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_na11.1" variable="p" concept="password" />
        <mention id="written_na11.3" variable="p" concept="password" />
        <implicitrole id="written_na11.5" parentvariable="r" parentconcept="revoke-01" argument="ARG1" />
        <implicitrole id="written_na11.8" parentvariable="l" parentconcept="leak-01" argument="ARG1" />
        <mention id="written_na11.13" variable="s2" concept="secret" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_na11.1" variable="c" concept="commit-01" />
        <implicitrole id="written_na11.7" parentvariable="t" parentconcept="tell-01" argument="ARG1" />
        <mention id="written_na11.8" variable="l" concept="leak-01" />
        <mention id="written_na11.20" variable="m" concept="mistake-02" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_na11.1" variable="p2" concept="product" />
        <mention id="written_na11.9" variable="p" concept="product" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_na11.1" variable="r" concept="repository" />
        <implicitrole id="written_na11.19" parentvariable="c" parentconcept="clone-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_na11.2" variable="b" concept="bot" />
        <implicitrole id="written_na11.2" parentvariable="h" parentconcept="have-degree-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_na11.3" variable="c" concept="change-01" />
        <mention id="written_na11.4" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_na11.5" variable="s" concept="service" />
        <mention id="written_na11.20" variable="s" concept="service" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_na11.5" variable="c2" concept="credential" />
        <mention id="written_na11.6" variable="o" concept="one" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_na11.7" variable="p" concept="person" />
        <mention id="written_na11.8" variable="h3" concept="he" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_na11.9" variable="f" concept="file" />
        <implicitrole id="written_na11.9" parentvariable="k" parentconcept="keep-01" argument="ARG1" />
        <mention id="written_na11.18" variable="f" concept="file" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_na11.9" variable="h2" concept="history" />
        <mention id="written_na11.10" variable="h" concept="history" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_na11.10" variable="r" concept="rewrite-01" />
        <mention id="written_na11.17" variable="w2" concept="write-01" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_na11.11" variable="t" concept="thing" />
        <mention id="written_na11.13" variable="c" concept="clone" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_na11.11" variable="t2" concept="tool" />
        <mention id="written_na11.12" variable="t2" concept="tool" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_na11.14" variable="p" concept="push-01" />
        <mention id="written_na11.15" variable="p2" concept="push-01" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_na11.15" variable="p3" concept="protect-01" />
        <mention id="written_na11.16" variable="p2" concept="protect-01" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_na11.16" variable="p" concept="person" />
        <mention id="written_na11.16" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_na11.17" variable="p" concept="person" />
        <mention id="written_na11.18" variable="t2" concept="they" />
        <mention id="written_na11.19" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_na11.18" variable="t" concept="thing" />
        <mention id="written_na11.19" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_na11.21" variable="w" concept="we" />
        <implicitrole id="written_na11.21" parentvariable="c" parentconcept="cost-01" argument="ARG3" />
        <implicitrole id="written_na11.21" parentvariable="r" parentconcept="refund-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
