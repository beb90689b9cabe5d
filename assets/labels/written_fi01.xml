<document>
  <sentences docid="written_fi01">
    <amr id="written_fi01.1" order="1" />
    <amr id="written_fi01.2" order="2" />
    <amr id="written_fi01.3" order="3" />
    <amr id="written_fi01.4" order="4" />
    <amr id="written_fi01.5" order="5" />
    <amr id="written_fi01.6" order="6" />
    <amr id="written_fi01.7" order="7" />
    <amr id="written_fi01.8" order="8" />
    <amr id="written_fi01.9" order="9" />
    <amr id="written_fi01.10" order="10" />
    <amr id="written_fi01.11" order="11" />
    <amr id="written_fi01.12" order="12" />
    <amr id="written_fi01.13" order="13" />
    <amr id="written_fi01.14" order="14" />
    <amr id="written_fi01.15" order="15" />
    <amr id="written_fi01.16" order="16" />
    <amr id="written_fi01.17" order="17" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fi01.1" variable="l" concept="lady" />
        <mention id="written_fi01.2" variable="p" concept="person" />
        <mention id="written_fi01.3" variable="p" concept="person" />
        <mention id="written_fi01.8" variable="s" concept="she" />
        <mention id="written_fi01.9" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fi01.1" variable="f" concept="fire-01" />
        <mention id="written_fi01.2" variable="d" concept="dismiss-01" />
        <mention id="written_fi01.4" variable="f" concept="fire-01" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fi01.1" variable="b" concept="boy" />
        <mention id="written_fi01.2" variable="p2" concept="person" />
        <mention id="written_fi01.10" variable="k" concept="kid" />
        <mention id="written_fi01.14" variable="b" concept="boy" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fi01.1" variable="f2" concept="feed-01" />
        <mention id="written_fi01.2" variable="g" concept="give-01" />
      </identchain>
      <identchain relationid="rel-4">
        <implicitrole id="written_fi01.1" parentvariable="f2" parentconcept="feed-01" argument="ARG1" />
        <mention id="written_fi01.2" variable="m" concept="meal" />
        <mention id="written_fi01.5" variable="l" concept="lunch" />
        <mention id="written_fi01.16" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <implicitrole id="written_fi01.2" parentvariable="w" parentconcept="work-01" argument="ARG2" />
        <mention id="written_fi01.3" variable="d" concept="district" />
        <implicitrole id="written_fi01.4" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="written_fi01.14" variable="d" concept="district" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fi01.4" variable="p" concept="person" />
        <mention id="written_fi01.15" variable="p" concept="person" />
        <mention id="written_fi01.16" variable="s" concept="she" />
        <mention id="written_fi01.17" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fi01.5" variable="m" concept="monetary-quantity" />
        <mention id="written_fi01.14" variable="m" concept="money" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fi01.11" variable="w2" concept="we" />
        <mention id="written_fi01.12" variable="y" concept="you" />
        <mention id="written_fi01.13" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fi01.11" variable="t3" concept="tray" />
        <mention id="written_fi01.12" variable="i" concept="it" />
        <mention id="written_fi01.13" variable="i" concept="it" />
        <mention id="written_fi01.13" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fi01.15" variable="i" concept="i" />
        <mention id="written_fi01.17" variable="y" concept="you" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
