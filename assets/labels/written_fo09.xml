<document>
  <sentences docid="written_fo09">
    <amr id="written_fo09.1" order="1" />
    <amr id="written_fo09.2" order="2" />
    <amr id="written_fo09.3" order="3" />
    <amr id="written_fo09.4" order="4" />
    <amr id="written_fo09.5" order="5" />
    <amr id="written_fo09.6" order="6" />
    <amr id="written_fo09.7" order="7" />
    <amr id="written_fo09.8" order="8" />
    <amr id="written_fo09.9" order="9" />
    <amr id="written_fo09.10" order="10" />
    <amr id="written_fo09.11" order="11" />
    <amr id="written_fo09.12" order="12" />
    <amr id="written_fo09.13" order="13" />
    <amr id="written_fo09.14" order="14" />
    <amr id="written_fo09.15" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fo09.1" variable="c2" concept="country" />
        <mention id="written_fo09.4" variable="t" concept="they" />
        <implicitrole id="written_fo09.5" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <implicitrole id="written_fo09.7" parentvariable="s3" parentconcept="shell-01" argument="ARG0" />
        <implicitrole id="written_fo09.9" parentvariable="c2" parentconcept="collapse-01" argument="ARG1" />
        <mention id="written_fo09.12" variable="c" concept="country" />
        <implicitrole id="written_fo09.13" parentvariable="i" parentconcept="invade-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fo09.1" variable="c3" concept="country" />
        <mention id="written_fo09.9" variable="c3" concept="country" />
        <mention id="written_fo09.10" variable="w" concept="we" />
        <mention id="written_fo09.11" variable="w" concept="we" />
        <mention id="written_fo09.13" variable="c2" concept="country" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fo09.1" variable="i" concept="i" />
        <mention id="written_fo09.2" variable="i" concept="i" />
        <mention id="written_fo09.3" variable="i" concept="i" />
        <mention id="written_fo09.15" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fo09.1" variable="p" concept="person" />
        <mention id="written_fo09.2" variable="s2" concept="she" />
        <mention id="written_fo09.15" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fo09.1" variable="a2" concept="and" />
        <implicitrole id="written_fo09.2" parentvariable="a2" parentconcept="attend-02" argument="ARG1" />
        <mention id="written_fo09.4" variable="t2" concept="this" />
        <mention id="written_fo09.8" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fo09.2" variable="c" concept="city" />
        <mention id="written_fo09.2" variable="h" concept="here" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fo09.5" variable="k" concept="kid" />
        <mention id="written_fo09.6" variable="h2" concept="he" />
        <mention id="written_fo09.7" variable="h" concept="he" />
        <mention id="written_fo09.10" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fo09.7" variable="c2" concept="country" />
        <mention id="written_fo09.11" variable="t" concept="there" />
        <mention id="written_fo09.12" variable="c2" concept="country" />
        <mention id="written_fo09.13" variable="t2" concept="there" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fo09.8" variable="c" concept="country" />
        <mention id="written_fo09.9" variable="t2" concept="they" />
        <mention id="written_fo09.10" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fo09.9" variable="c2" concept="collapse-01" />
        <mention id="written_fo09.10" variable="a" concept="alternative" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fo09.11" variable="m" concept="man" />
        <mention id="written_fo09.13" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fo09.15" variable="r" concept="register-02" />
        <mention id="written_fo09.15" variable="d" concept="do-02" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
