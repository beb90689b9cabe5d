<document>
  <sentences docid="written_nc02">
    <amr id="written_nc02.1" order="1" />
    <amr id="written_nc02.2" order="2" />
    <amr id="written_nc02.3" order="3" />
    <amr id="written_nc02.4" order="4" />
    <amr id="written_nc02.5" order="5" />
    <amr id="written_nc02.6" order="6" />
    <amr id="written_nc02.7" order="7" />
    <amr id="written_nc02.8" order="8" />
    <amr id="written_nc02.9" order="9" />
    <amr id="written_nc02.10" order="10" />
    <amr id="written_nc02.11" order="11" />
    <amr id="written_nc02.12" order="12" />
    <amr id="written_nc02.13" order="13" />
    <amr id="written_nc02.14" order="14" />
    <amr id="written_nc02.15" order="15" />
    <amr id="written_nc02.16" order="16" />
    <amr id="written_nc02.17" order="17" />
    <amr id="written_nc02.18" order="18" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nc02.1" variable="i" concept="i" />
        <mention id="written_nc02.3" variable="i" concept="i" />
        <mention id="written_nc02.6" variable="i" concept="i" />
        <implicitrole id="written_nc02.7" parentvariable="c" parentconcept="call-02" argument="ARG1" />
        <mention id="written_nc02.9" variable="i" concept="i" />
        <implicitrole id="written_nc02.9" parentvariable="p" parentconcept="promise-01" argument="ARG1" />
        <mention id="written_nc02.10" variable="i" concept="i" />
        <mention id="written_nc02.11" variable="i" concept="i" />
        <implicitrole id="written_nc02.14" parentvariable="n" parentconcept="neighbor-01" argument="ARG2" />
        <mention id="written_nc02.15" variable="i" concept="i" />
        <mention id="written_nc02.16" variable="i" concept="i" />
        <mention id="written_nc02.17" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nc02.1" variable="p" concept="person" />
        <mention id="written_nc02.2" variable="y" concept="you" />
        <mention id="written_nc02.6" variable="y" concept="you" />
        <mention id="written_nc02.12" variable="y" concept="you" />
        <mention id="written_nc02.13" variable="y" concept="you" />
        <mention id="written_nc02.15" variable="y" concept="you" />
        <mention id="written_nc02.16" variable="y" concept="you" />
        <mention id="written_nc02.17" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nc02.1" variable="d" concept="dishwasher" />
        <mention id="written_nc02.2" variable="i2" concept="it" />
        <mention id="written_nc02.3" variable="m" concept="machine" />
        <mention id="written_nc02.12" variable="a" concept="appliance" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nc02.1" variable="s" concept="store" />
        <mention id="written_nc02.17" variable="b" concept="business" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nc02.2" variable="p" concept="person" />
        <mention id="written_nc02.13" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nc02.3" variable="l" concept="leak-01" />
        <mention id="written_nc02.6" variable="l" concept="leak-01" />
      </identchain>
      <identchain relationid="rel-6">
        <implicitrole id="written_nc02.3" parentvariable="f" parentconcept="flood-01" argument="ARG2" />
        <mention id="written_nc02.4" variable="w" concept="water" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nc02.4" variable="w2" concept="widower" />
        <mention id="written_nc02.5" variable="h" concept="he" />
        <mention id="written_nc02.14" variable="i" concept="i" />
        <mention id="written_nc02.15" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nc02.5" variable="p2" concept="plaster-01" />
        <mention id="written_nc02.14" variable="r" concept="repair-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nc02.6" variable="p" concept="person" />
        <mention id="written_nc02.7" variable="s" concept="she" />
        <mention id="written_nc02.9" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nc02.7" variable="p" concept="promise-01" />
        <mention id="written_nc02.9" variable="p" concept="promise-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nc02.10" variable="p" concept="plumber" />
        <mention id="written_nc02.11" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nc02.11" variable="r" concept="report" />
        <mention id="written_nc02.12" variable="f2" concept="former" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nc02.11" variable="b" concept="bill" />
        <mention id="written_nc02.15" variable="b" concept="bill-01" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nc02.14" variable="p" concept="pound" />
        <mention id="written_nc02.15" variable="s" concept="sum" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nc02.15" variable="a" concept="and" />
        <mention id="written_nc02.16" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nc02.16" variable="g" concept="go-02" />
        <mention id="written_nc02.17" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_nc02.17" variable="p" concept="person" />
        <mention id="written_nc02.18" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
