<document>
  <sentences docid="umr_0182">
    <amr id="umr_0182.web1-eng-DF-228-194853-1053854_0001.1" order="1" />
    <amr id="umr_0182.web1-eng-DF-228-194853-1053854_0001.2" order="2" />
    <amr id="umr_0182.web1-eng-DF-228-194853-1053854_0001.3" order="3" />
    <amr id="umr_0182.web1-eng-DF-228-194853-1053854_0001.4" order="4" />
    <amr id="umr_0182.web1-eng-DF-228-194853-1053854_0001.5" order="5" />
    <amr id="umr_0182.web1-eng-DF-228-194853-1053854_0001.6" order="6" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0182.web1-eng-DF-228-194853-1053854_0001.1" variable="s1p2" concept="i" />
        <mention id="umr_0182.web1-eng-DF-228-194853-1053854_0001.1" variable="s1p" concept="person" />
        <mention id="umr_0182.web1-eng-DF-228-194853-1053854_0001.2" variable="s2i" concept="i" />
        <mention id="umr_0182.web1-eng-DF-228-194853-1053854_0001.3" variable="s3p" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0182.web1-eng-DF-228-194853-1053854_0001.2" variable="s2a4" concept="album" />
        <mention id="umr_0182.web1-eng-DF-228-194853-1053854_0001.3" variable="s3a" concept="album" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0182.web1-eng-DF-228-194853-1053854_0001.3" variable="s3v" concept="vote-01" />
        <mention id="umr_0182.web1-eng-DF-228-194853-1053854_0001.4" variable="s4v" concept="vote-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0182.web1-eng-DF-228-194853-1053854_0001.5" variable="s5a5" concept="award" />
        <implicitrole id="umr_0182.web1-eng-DF-228-194853-1053854_0001.5" parentvariable="s5r" parentconcept="register-02" argument="ARG2" />
        <implicitrole id="umr_0182.web1-eng-DF-228-194853-1053854_0001.5" parentvariable="s5r2" parentconcept="register-02" argument="ARG2" />
        <implicitrole id="umr_0182.web1-eng-DF-228-194853-1053854_0001.5" parentvariable="s5p" parentconcept="pay-01" argument="ARG2" />
        <mention id="umr_0182.web1-eng-DF-228-194853-1053854_0001.6" variable="s6a" concept="award" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0182.web1-eng-DF-228-194853-1053854_0001.5" variable="s5m" concept="money-01" />
        <mention id="umr_0182.web1-eng-DF-228-194853-1053854_0001.6" variable="s6m2" concept="money" />
      </identchain>
    </identity>
  </relations>
</document>
