<document>
  <sentences docid="written_fs17">
    <amr id="written_fs17.1" order="1" />
    <amr id="written_fs17.2" order="2" />
    <amr id="written_fs17.3" order="3" />
    <amr id="written_fs17.4" order="4" />
    <amr id="written_fs17.5" order="5" />
    <amr id="written_fs17.6" order="6" />
    <amr id="written_fs17.7" order="7" />
    <amr id="written_fs17.8" order="8" />
    <amr id="written_fs17.9" order="9" />
    <amr id="written_fs17.10" order="10" />
    <amr id="written_fs17.11" order="11" />
    <amr id="written_fs17.12" order="12" />
    <amr id="written_fs17.13" order="13" />
    <amr id="written_fs17.14" order="14" />
    <amr id="written_fs17.15" order="15" />
    <amr id="written_fs17.16" order="16" />
    <amr id="written_fs17.17" order="17" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fs17.1" variable="w" concept="we" />
        <mention id="written_fs17.2" variable="w" concept="we" />
        <mention id="written_fs17.15" variable="w" concept="we" />
        <mention id="written_fs17.17" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fs17.1" variable="b" concept="burgle-02" />
        <implicitrole id="written_fs17.3" parentvariable="i3" parentconcept="investigate-01" argument="ARG1" />
        <mention id="written_fs17.5" variable="c2" concept="case-03" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fs17.1" variable="p" concept="person" />
        <mention id="written_fs17.1" variable="p2" concept="person" />
        <mention id="written_fs17.2" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fs17.1" variable="i" concept="i" />
        <mention id="written_fs17.3" variable="i2" concept="i" />
        <mention id="written_fs17.4" variable="i" concept="i" />
        <mention id="written_fs17.5" variable="i" concept="i" />
        <mention id="written_fs17.6" variable="i" concept="i" />
        <mention id="written_fs17.6" variable="i2" concept="i" />
        <mention id="written_fs17.8" variable="y" concept="you" />
        <implicitrole id="written_fs17.8" parentvariable="p" parentconcept="put-01" argument="ARG0" />
        <mention id="written_fs17.9" variable="y" concept="you" />
        <mention id="written_fs17.10" variable="y" concept="you" />
        <mention id="written_fs17.13" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fs17.1" variable="t2" concept="they" />
        <implicitrole id="written_fs17.1" parentvariable="b" parentconcept="burgle-02" argument="ARG0" />
        <mention id="written_fs17.2" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fs17.2" variable="l" concept="laptop" />
        <mention id="written_fs17.4" variable="l" concept="laptop" />
        <mention id="written_fs17.17" variable="c2" concept="computer" />
        <implicitrole id="written_fs17.17" parentvariable="h3" parentconcept="handle-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fs17.2" variable="j" concept="jewellery" />
        <mention id="written_fs17.17" variable="r" concept="rest" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fs17.4" variable="f" concept="flat" />
        <mention id="written_fs17.6" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fs17.4" variable="s" concept="software" />
        <mention id="written_fs17.13" variable="s" concept="software" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fs17.5" variable="s" concept="station" />
        <implicitrole id="written_fs17.5" parentvariable="t" parentconcept="tell-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fs17.5" variable="a3" concept="and" />
        <mention id="written_fs17.10" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fs17.6" variable="p" concept="person" />
        <mention id="written_fs17.7" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fs17.6" variable="g" concept="go-02" />
        <implicitrole id="written_fs17.6" parentvariable="t2" parentconcept="terrify-01" argument="ARG0" />
        <implicitrole id="written_fs17.7" parentvariable="l" parentconcept="let-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_fs17.8" variable="c" concept="complain-01" />
        <implicitrole id="written_fs17.8" parentvariable="c2" parentconcept="copy-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_fs17.10" variable="i" concept="i" />
        <mention id="written_fs17.11" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_fs17.10" variable="w" concept="we" />
        <mention id="written_fs17.11" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_fs17.15" variable="h2" concept="he" />
        <mention id="written_fs17.16" variable="h" concept="he" />
        <mention id="written_fs17.17" variable="h2" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
