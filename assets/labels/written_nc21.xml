<document>
  <sentences docid="written_nc21">
    <amr id="written_nc21.1" order="1" />
    <amr id="written_nc21.2" order="2" />
    <amr id="written_nc21.3" order="3" />
    <amr id="written_nc21.4" order="4" />
    <amr id="written_nc21.5" order="5" />
    <amr id="written_nc21.6" order="6" />
    <amr id="written_nc21.7" order="7" />
    <amr id="written_nc21.8" order="8" />
    <amr id="written_nc21.9" order="9" />
    <amr id="written_nc21.10" order="10" />
    <amr id="written_nc21.11" order="11" />
    <amr id="written_nc21.12" order="12" />
    <amr id="written_nc21.13" order="13" />
    <amr id="written_nc21.14" order="14" />
    <amr id="written_nc21.15" order="15" />
    <amr id="written_nc21.16" order="16" />
    <amr id="written_nc21.17" order="17" />
    <amr id="written_nc21.18" order="18" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nc21.1" variable="p" concept="person" />
        <mention id="written_nc21.3" variable="y" concept="you" />
        <implicitrole id="written_nc21.3" parentvariable="f" parentconcept="forward-01" argument="ARG2" />
        <mention id="written_nc21.4" variable="y" concept="you" />
        <mention id="written_nc21.6" variable="y" concept="you" />
        <mention id="written_nc21.8" variable="y" concept="you" />
        <mention id="written_nc21.10" variable="y" concept="you" />
        <implicitrole id="written_nc21.10" parentvariable="t" parentconcept="tell-01" argument="ARG0" />
        <mention id="written_nc21.11" variable="y" concept="you" />
        <mention id="written_nc21.12" variable="y" concept="you" />
        <implicitrole id="written_nc21.12" parentvariable="r" parentconcept="return-02" argument="ARG2" />
        <mention id="written_nc21.17" variable="y" concept="you" />
        <mention id="written_nc21.18" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nc21.1" variable="i" concept="i" />
        <mention id="written_nc21.2" variable="i" concept="i" />
        <mention id="written_nc21.3" variable="i" concept="i" />
        <mention id="written_nc21.4" variable="i" concept="i" />
        <mention id="written_nc21.5" variable="i" concept="i" />
        <mention id="written_nc21.6" variable="i2" concept="i" />
        <implicitrole id="written_nc21.6" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_nc21.7" variable="i" concept="i" />
        <mention id="written_nc21.9" variable="i" concept="i" />
        <mention id="written_nc21.10" variable="i" concept="i" />
        <mention id="written_nc21.12" variable="i" concept="i" />
        <mention id="written_nc21.13" variable="i" concept="i" />
        <mention id="written_nc21.14" variable="i" concept="i" />
        <mention id="written_nc21.16" variable="i" concept="i" />
        <mention id="written_nc21.17" variable="i2" concept="i" />
        <mention id="written_nc21.18" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nc21.5" variable="d" concept="detention" />
        <implicitrole id="written_nc21.6" parentvariable="i" parentconcept="instead-of-91" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nc21.7" variable="s" concept="sell-01" />
        <mention id="written_nc21.8" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nc21.8" variable="c2" concept="classroom" />
        <mention id="written_nc21.9" variable="t2" concept="there" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nc21.10" variable="c" concept="caretaker" />
        <mention id="written_nc21.11" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nc21.12" variable="b" concept="book" />
        <mention id="written_nc21.13" variable="i2" concept="it" />
        <mention id="written_nc21.14" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nc21.14" variable="p" concept="person" />
        <mention id="written_nc21.15" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nc21.16" variable="w" concept="work-01" />
        <mention id="written_nc21.17" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nc21.18" variable="i2" concept="invite-01" />
        <implicitrole id="written_nc21.18" parentvariable="d" parentconcept="do-02" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
