<document>
  <sentences docid="written_fn19">
    <amr id="written_fn19.1" order="1" />
    <amr id="written_fn19.2" order="2" />
    <amr id="written_fn19.3" order="3" />
    <amr id="written_fn19.4" order="4" />
    <amr id="written_fn19.5" order="5" />
    <amr id="written_fn19.6" order="6" />
    <amr id="written_fn19.7" order="7" />
    <amr id="written_fn19.8" order="8" />
    <amr id="written_fn19.9" order="9" />
    <amr id="written_fn19.10" order="10" />
    <amr id="written_fn19.11" order="11" />
    <amr id="written_fn19.12" order="12" />
    <amr id="written_fn19.13" order="13" />
    <amr id="written_fn19.14" order="14" />
    <amr id="written_fn19.15" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fn19.1" variable="p2" concept="person" />
        <mention id="written_fn19.13" variable="s" concept="sheriff" />
        <mention id="written_fn19.14" variable="h4" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fn19.1" variable="b2" concept="barn" />
        <mention id="written_fn19.4" variable="b" concept="barn" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fn19.1" variable="p" concept="paper" />
        <implicitrole id="written_fn19.2" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fn19.2" variable="p" concept="person" />
        <mention id="written_fn19.3" variable="s2" concept="she" />
        <mention id="written_fn19.8" variable="s" concept="she" />
        <mention id="written_fn19.11" variable="s" concept="she" />
        <mention id="written_fn19.12" variable="s" concept="she" />
        <mention id="written_fn19.15" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fn19.2" variable="l" concept="log" />
        <mention id="written_fn19.9" variable="r" concept="record" />
        <mention id="written_fn19.12" variable="l" concept="log" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fn19.2" variable="s" concept="somebody" />
        <mention id="written_fn19.3" variable="s3" concept="source" />
        <mention id="written_fn19.12" variable="w" concept="whoever" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fn19.3" variable="p" concept="person" />
        <mention id="written_fn19.14" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fn19.3" variable="n" concept="name-01" />
        <implicitrole id="written_fn19.3" parentvariable="r" parentconcept="refuse-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fn19.3" variable="r" concept="refuse-01" />
        <mention id="written_fn19.5" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fn19.7" variable="y" concept="you" />
        <mention id="written_fn19.14" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fn19.8" variable="i" concept="i" />
        <mention id="written_fn19.9" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fn19.8" variable="p" concept="privilege-01" />
        <mention id="written_fn19.11" variable="p" concept="privilege" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fn19.9" variable="l" concept="leak-01" />
        <mention id="written_fn19.12" variable="g" concept="give-01" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_fn19.12" variable="p" concept="promise-01" />
        <mention id="written_fn19.12" variable="p3" concept="promise-01" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_fn19.12" variable="t2" concept="talk-01" />
        <mention id="written_fn19.13" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_fn19.15" variable="c" concept="collect-01" />
        <implicitrole id="written_fn19.15" parentvariable="c2" parentconcept="contribute-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
