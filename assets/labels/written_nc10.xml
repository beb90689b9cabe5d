<document>
  <sentences docid="written_nc10">
    <amr id="written_nc10.1" order="1" />
    <amr id="written_nc10.2" order="2" />
    <amr id="written_nc10.3" order="3" />
    <amr id="written_nc10.4" order="4" />
    <amr id="written_nc10.5" order="5" />
    <amr id="written_nc10.6" order="6" />
    <amr id="written_nc10.7" order="7" />
    <amr id="written_nc10.8" order="8" />
    <amr id="written_nc10.9" order="9" />
    <amr id="written_nc10.10" order="10" />
    <amr id="written_nc10.11" order="11" />
    <amr id="written_nc10.12" order="12" />
    <amr id="written_nc10.13" order="13" />
    <amr id="written_nc10.14" order="14" />
    <amr id="written_nc10.15" order="15" />
    <amr id="written_nc10.16" order="16" />
    <amr id="written_nc10.17" order="17" />
    <amr id="written_nc10.18" order="18" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nc10.1" variable="b" concept="book" />
        <mention id="written_nc10.2" variable="i" concept="it" />
        <mention id="written_nc10.10" variable="b" concept="book" />
        <implicitrole id="written_nc10.15" parentvariable="t" parentconcept="translate-01" argument="ARG1" />
        <implicitrole id="written_nc10.18" parentvariable="s2" parentconcept="same-01" argument="ARG2" />
        <implicitrole id="written_nc10.18" parentvariable="h" parentconcept="have-degree-91" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nc10.1" variable="p" concept="person" />
        <mention id="written_nc10.7" variable="p" concept="person" />
        <mention id="written_nc10.8" variable="s" concept="she" />
        <mention id="written_nc10.15" variable="a" concept="author" />
        <mention id="written_nc10.17" variable="p2" concept="person" />
        <implicitrole id="written_nc10.17" parentvariable="d" parentconcept="debut-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nc10.2" variable="p" concept="person" />
        <mention id="written_nc10.5" variable="w2" concept="woman" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nc10.2" variable="f" concept="farm" />
        <mention id="written_nc10.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nc10.3" variable="p" concept="person" />
        <mention id="written_nc10.11" variable="p" concept="person" />
        <implicitrole id="written_nc10.13" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nc10.3" variable="s" concept="sell-01" />
        <implicitrole id="written_nc10.4" parentvariable="r" parentconcept="refuse-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nc10.4" variable="p" concept="person" />
        <mention id="written_nc10.13" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nc10.5" variable="p" concept="person" />
        <mention id="written_nc10.6" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nc10.5" variable="f" concept="fall-01" />
        <implicitrole id="written_nc10.6" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nc10.8" variable="d" concept="describe-01" />
        <mention id="written_nc10.9" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nc10.8" variable="f" concept="flood-01" />
        <mention id="written_nc10.10" variable="w2" concept="water" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nc10.9" variable="i2" concept="i" />
        <mention id="written_nc10.14" variable="i" concept="i" />
        <mention id="written_nc10.16" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nc10.11" variable="d2" concept="diary" />
        <mention id="written_nc10.13" variable="o" concept="one" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nc10.13" variable="h" concept="have-rel-role-91" />
        <mention id="written_nc10.14" variable="s" concept="secret" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nc10.15" variable="p" concept="person" />
        <mention id="written_nc10.16" variable="h" concept="he" />
        <implicitrole id="written_nc10.16" parentvariable="c" parentconcept="choose-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nc10.15" variable="m" concept="make-02" />
        <mention id="written_nc10.16" variable="c" concept="choose-01" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nc10.17" variable="w" concept="work-of-art" />
        <mention id="written_nc10.18" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
